#include "app/report/Json.h"

namespace pfb {
namespace {

/// Pure ASCII, so that no name from a file can act on a terminal.
std::string compact(const Json& value)
{
    return value.dump(-1, ' ', true, Json::error_handler_t::replace);
}

} // namespace

Json toJson(double value)
{
    return std::round(value * 1e6) / 1e6 + 0.0;
}

Json toJson(const glm::dvec3& vector)
{
    return Json::array({toJson(vector.x), toJson(vector.y), toJson(vector.z)});
}

Json toJson(const glm::dquat& rotation)
{
    return Json::array({toJson(rotation.x), toJson(rotation.y), toJson(rotation.z), toJson(rotation.w)});
}

Json pathJson(const Prefab& prefab, std::optional<ObjectId> object)
{
    return object ? Json(prefab.objects[*object].path) : Json();
}

std::string jsonText(const Json& document)
{
    std::string text = "{";
    for (const auto& [key, value] : document.items()) {
        text += (text.size() > 1 ? ",\n  " : "\n  ") + compact(key) + ": ";
        if (!value.is_array() || value.empty() || !value.front().is_object()) {
            text += compact(value);
            continue;
        }
        const char* separator = "[\n    ";
        for (const Json& item : value)
            text += std::exchange(separator, ",\n    ") + compact(item);
        text += "\n  ]";
    }
    return text + "\n}\n";
}

} // namespace pfb
