#pragma once

#include "core/model/Property.h"
#include "core/model/Result.h"

#include <nlohmann/json.hpp>

namespace pfb {

/// The error names the line and column.
Result<nlohmann::json> parseJson(const std::filesystem::path& file, std::string_view text);

/// Throws std::length_error if it is nested deeper than a property may be.
PropertyValue propertyValueOf(const nlohmann::json& json);

/// For a message: "[1, 2, 3]", "[…]".
inline std::string briefText(const nlohmann::json& json)
{
    return propertyValueOf(json).briefText(1);
}

} // namespace pfb
