#include "core/assets/gltf/Extras.h"

namespace pfb::gltf {

void addExtras(Properties& properties, const Item& owner, std::string_view prefix)
{
    const nlohmann::json* extras = owner["extras"].json();
    if (!extras)
        return;
    for (const auto& [key, value] : extras->items())
        properties.push_back(
            {formatted("{}{}{}", prefix, extras->is_object() ? "" : "extras", key), propertyValueOf(value)});
}

void addExtensions(Properties& properties, const Item& owner, std::string_view skipped)
{
    for (const auto& [name, extension] : owner["extensions"].members()) {
        if (!extension || hasWord(skipped, name))
            continue;
        if (!extension.json()->is_object() || extension.json()->empty()) {
            properties.push_back(
                {std::string(name), extension.json()->empty() ? true : propertyValueOf(*extension.json())});
            continue;
        }
        for (const auto& [key, value] : extension.members())
            if (value && !key.ends_with("Texture"))
                properties.push_back({formatted("{}.{}", name, key), propertyValueOf(*value.json())});
    }
}

} // namespace pfb::gltf
