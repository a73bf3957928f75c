#include "app/report/Json.h"

namespace pfb {
namespace {

/// Pure ASCII, so that no name from a file can act on a terminal.
std::string dump(const Json& value, int indent = -1)
{
    return value.dump(indent, ' ', true, Json::error_handler_t::replace);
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

void addSource(Json& json, const Source& source)
{
    if (!source.file.empty())
        json["source"] = source.file.string();
    if (source.line > 0)
        json["line"] = source.line;
    if (!source.jsonPath.empty())
        json["jsonPath"] = source.jsonPath;
}

Json findingJson(const Finding& finding, const Json& object)
{
    Json json{{"rule", finding.rule},
              {"severity", severityName(finding.severity)},
              {"object", object},
              {"message", finding.message},
              {"fix", finding.fix}};
    if (finding.position)
        json["position"] = toJson(*finding.position);
    for (const glm::dvec3& point : finding.path)
        json["path"].push_back(toJson(point));
    if (!finding.excuse.empty())
        json["excuse"] = finding.excuse;
    if (finding.cause)
        json["follows_from"] = finding.cause->rule;
    addSource(json, finding.source);
    if (!finding.acceptedBecause.empty())
        json["reason"] = finding.acceptedBecause;
    return json;
}

Json verdictJson(const FileReport& file, FailOn failOn)
{
    const auto listOf = [](const std::vector<ListedFinding>& findings) {
        Json list = Json::array();
        for (const ListedFinding& finding : findings)
            list.push_back(findingJson(finding, finding.object ? Json(finding.objectPath) : Json()));
        return list;
    };
    return {{"file", file.file.string()},
            {"passed", file.wasRead && file.tally.passes(failOn)},
            {"findings", listOf(file.findings)},
            {"accepted", listOf(file.accepted)}};
}

std::string indentedJsonText(const Json& document)
{
    return dump(document, 2) + '\n';
}

std::string jsonText(const Json& document)
{
    std::string text = "{";
    for (const auto& [key, value] : document.items()) {
        text += (text.size() > 1 ? ",\n  " : "\n  ") + dump(key) + ": ";
        if (!value.is_array() || value.empty() || !value.front().is_object()) {
            text += dump(value);
            continue;
        }
        const char* separator = "[\n    ";
        for (const Json& item : value)
            text += std::exchange(separator, ",\n    ") + dump(item);
        text += "\n  ]";
    }
    return text + "\n}\n";
}

} // namespace pfb
