#include "core/assets/GltfExtras.h"

#include "core/assets/Json.h"
#include "core/model/Text.h"

#include <QtEndian>

#include <assimp/scene.h>
#include <nlohmann/json.hpp>

namespace pfb {
namespace {

using nlohmann::json;

/// In a .glb, the JSON is the first chunk.
std::string_view jsonPartOf(std::string_view contents)
{
    constexpr std::size_t start = 20;
    return contents.starts_with("glTF") && contents.size() > start
               ? contents.substr(start, qFromLittleEndian<quint32>(&contents[12]))
               : contents;
}

const json& memberOf(const json& object, const char* key)
{
    static const json none;
    return object.contains(key) ? object.at(key) : none;
}

const json& itemOf(const json& list, const json& index)
{
    static const json none;
    return list.is_array() && index.is_number_unsigned() && index.get<std::size_t>() < list.size()
               ? list[index.get<std::size_t>()]
               : none;
}

void addExtras(const json& owner, const std::string& prefix, Properties& properties)
{
    const json& extras = memberOf(owner, "extras");
    for (const auto& [key, value] : extras.items())
        properties.push_back(
            {formatted("{}{}{}", prefix, extras.is_object() ? "" : "extras", key), propertyValueOf(value)});
}

/// Indices are replaced by what they stand for, or left out, since a re-export may number things anew.
void addExtensions(const json& document, const json& owner, Properties& properties)
{
    for (const auto& [name, extension] : memberOf(owner, "extensions").items()) {
        if (name == "KHR_lights_punctual") {
            const json& light = itemOf(memberOf(memberOf(memberOf(document, "extensions"), name.c_str()), "lights"),
                                       memberOf(extension, "light"));
            if (light.contains("range"))
                properties.push_back({"Range", propertyValueOf(light.at("range")), Property::Use::Engine, " m"});
            addExtras(light, "light's ", properties);
            continue;
        }
        for (const auto& [key, value] : extension.items())
            if (!key.ends_with("Texture"))
                properties.push_back({formatted("{}.{}", name, key), propertyValueOf(value)});
    }
}

} // namespace

void addGltfExtras(std::string_view contents, const aiScene& scene, std::vector<FlatNode>& nodes, RawScene& raw)
{
    const std::string_view text = jsonPartOf(contents);
    const Result<json> parsed = text.contains("\"extras\"") || text.contains("\"extensions\"")
                                    ? parseJson({}, std::string_view(text.data(), text.find_last_of('}') + 1))
                                    : json();
    if (!parsed || !parsed->is_object())
        return;
    const json& document = *parsed;
    const json shownIndex = document.contains("scene") ? document.at("scene") : json(0U);
    const json& shown = itemOf(memberOf(document, "scenes"), shownIndex);
    addExtras(document, "", raw.properties);
    addExtras(shown, "", raw.properties);

    // Assimp keeps the order of children, so its nodes are those of the file, depth first.
    std::vector<const json*> pending;
    const auto push = [&](const json& indices) {
        for (auto index = indices.rbegin(); index != indices.rend(); ++index)
            pending.push_back(&itemOf(memberOf(document, "nodes"), *index));
    };
    push(memberOf(shown, "nodes"));
    std::vector<bool> isDone(raw.materials.size());
    for (auto node = nodes.begin(); node != nodes.end() && !pending.empty();) {
        const json& source = *pending.back();
        pending.pop_back();
        push(memberOf(source, "children"));
        // A lone root that is named ROOT cannot be told from the one that Assimp makes up.
        if (node == nodes.begin() && memberOf(source, "name") == "ROOT" && node->raw.name != "ROOT")
            continue;
        const json& mesh = itemOf(memberOf(document, "meshes"), memberOf(source, "mesh"));
        addExtras(source, "", node->raw.properties);
        addExtras(mesh, "mesh's ", node->raw.properties);
        addExtensions(document, source, node->raw.properties);
        for (unsigned part = 0; part < node->source->mNumMeshes; ++part) {
            const unsigned index = scene.mMeshes[node->source->mMeshes[part]]->mMaterialIndex;
            if (index >= isDone.size() || isDone[index])
                continue;
            isDone[index] = true;
            const json partIndex(part);
            const json& material = itemOf(memberOf(document, "materials"),
                                          memberOf(itemOf(memberOf(mesh, "primitives"), partIndex), "material"));
            addExtras(material, "", raw.materials[index].material.properties);
            addExtensions(document, material, raw.materials[index].material.properties);
        }
        ++node;
    }
}

} // namespace pfb
