#pragma once

#include "core/model/Mesh.h"
#include "core/model/Result.h"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace pfb::mukia {

/// A JSON number, or one of the words "NaN", "Infinity" and "-Infinity".
std::optional<double> numberOf(const nlohmann::json& value);
/// From {"X":..,"Y":..,"Z":..}; a missing part is zero.
std::optional<glm::dvec3> vectorOf(const nlohmann::json& value);
/// JSON as the engine reads it, which allows those three words without quotes.
Result<nlohmann::json> parseValue(const std::filesystem::path& file, const std::string& text);

struct ReadMesh {
    SharedMesh mesh;   ///< As the engine would draw it.
    std::string fault; ///< What is wrong with its indices, if anything.
    std::vector<std::string> missingKeys;
};

Result<ReadMesh> readMesh(const std::filesystem::path& file, const nlohmann::json& json);

/// The text of a `.mesh` file. Vertex i has UV i, so a position with two UVs is two vertices.
std::string meshJson(const Mesh& mesh);

} // namespace pfb::mukia
