#pragma once

#include "app/report/FindingsReport.h"
#include "core/model/Prefab.h"

#include <nlohmann/json.hpp>

namespace pfb {

using Json = nlohmann::ordered_json;

/// Rounded to a millionth, which hides the noise of single-precision files. Null if not finite.
Json toJson(double value);
Json toJson(const glm::dvec3& vector);
/// [x, y, z, w]
Json toJson(const glm::dquat& rotation);
Json pathJson(const Prefab& prefab, std::optional<ObjectId> object);

/// Adds "source", "line" and "jsonPath", where they are known.
void addSource(Json& json, const Source& source);

Json findingJson(const Finding& finding, const Json& object);
/// How the JSON of every analysis begins: "file", "passed", "findings" and "accepted".
Json verdictJson(const FileReport& file, FailOn failOn);

std::string indentedJsonText(const Json& document);

/// An object whose lists have one item a line, so that it reads well and suits line-based tools.
std::string jsonText(const Json& document);

} // namespace pfb
