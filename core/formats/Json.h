#pragma once

#include "core/model/Result.h"

#include <nlohmann/json.hpp>

namespace pfb {

/// The error names the line and column.
Result<nlohmann::json> parseJson(const std::filesystem::path& file, std::string_view text);

/// A short form for the property panel: "[1, 2, 3]", "{a: 1}". Long lists and deep values are cut.
std::string briefText(const nlohmann::json& value, int depth = 2);

} // namespace pfb
