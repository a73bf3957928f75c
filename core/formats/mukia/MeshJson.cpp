#include "core/formats/mukia/MeshJson.h"

#include "core/assets/Json.h"
#include "core/model/Prefab.h"
#include "core/model/Text.h"
#include "core/model/Winding.h"

#include <QRegularExpression>

#include <map>

namespace pfb::mukia {
namespace {

/// OpenGL's numbers.
enum Primitive { Triangles = 4, TriangleStrip = 5, TriangleFan = 6 };

const nlohmann::json& member(const nlohmann::json& object, const char* key)
{
    static const nlohmann::json none = nlohmann::json::array();
    return object.contains(key) ? object.at(key) : none;
}

std::vector<std::int64_t> cornersOf(const std::vector<std::int64_t>& indices, std::int64_t primitive)
{
    std::vector<std::int64_t> corners;
    for (std::size_t i = 2; i < indices.size(); i += primitive == Triangles ? 3 : 1)
        corners.insert(corners.end(), {indices[primitive == TriangleFan ? 0 : i - 2], indices[i - 1], indices[i]});
    return corners;
}

} // namespace

std::optional<double> numberOf(const nlohmann::json& value)
{
    if (value.is_number())
        return value.get<double>();
    if (value == "NaN")
        return std::numeric_limits<double>::quiet_NaN();
    if (value == "Infinity" || value == "-Infinity")
        return (value == "Infinity" ? 1 : -1) * std::numeric_limits<double>::infinity();
    return std::nullopt;
}

std::optional<glm::dvec3> vectorOf(const nlohmann::json& value)
{
    glm::dvec3 vector(0);
    constexpr std::array keys{"X", "Y", "Z"};
    for (int axis = 0; axis < 3 && value.is_object(); ++axis) {
        const auto part = value.contains(keys.at(axis)) ? numberOf(value.at(keys.at(axis))) : 0;
        if (!part)
            return std::nullopt;
        vector[axis] = *part;
    }
    return value.is_object() ? std::optional(vector) : std::nullopt;
}

Result<nlohmann::json> parseValue(const std::filesystem::path& file, const std::string& text)
{
    if (!text.contains("NaN") && !text.contains("Infinity"))
        return parseJson(file, text);
    // The first alternative passes over strings.
    static const QRegularExpression bareWord(R"re("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|(NaN|-?Infinity))re");
    return parseJson(file, QString::fromStdString(text).replace(bareWord, R"("\1")").toStdString());
}

Result<ReadMesh> readMesh(const std::filesystem::path& file, const nlohmann::json& json)
{
    const nlohmann::json& vertices = member(json, "Vertices");
    const nlohmann::json& uvs = member(json, "UVs");
    const nlohmann::json& indices = member(json, "Indices");
    const auto isListOf = [](const nlohmann::json& list, auto test) {
        return list.is_array() && std::ranges::all_of(list, test);
    };
    const auto isVector = [](const nlohmann::json& value) { return vectorOf(value).has_value(); };
    if (!json.contains("Vertices") || !isListOf(vertices, isVector) || !isListOf(uvs, isVector) ||
        !isListOf(indices, &nlohmann::json::is_number_integer))
        return failure(file,
                       R"(a mesh needs Vertices and UVs of the form {"X":0,"Y":0}, and whole numbers as Indices)");

    MeshPart part;
    for (std::size_t i = 0; i < vertices.size(); ++i)
        part.vertices.push_back(
            {.position = *vectorOf(vertices[i]), .uv = i < uvs.size() ? *vectorOf(uvs[i]) : glm::dvec3(0)});

    const nlohmann::json& type = member(json, "PrimitiveType");
    const std::int64_t primitive = type.is_number_integer() ? type.get<std::int64_t>() : std::int64_t{Triangles};
    std::vector<std::string> missingKeys;
    for (const char* key : {"Indices", "UVs", "PrimitiveType"})
        if (!json.contains(key))
            missingKeys.emplace_back(key);
    std::string fault;
    if (primitive < Triangles || primitive > TriangleFan)
        return ReadMesh{sharedMesh(std::move(part)),
                        formatted("Its PrimitiveType is {}, which makes no triangles, so nothing is shown.", primitive),
                        missingKeys};
    if (primitive == Triangles && indices.size() % 3 != 0)
        fault = formatted("It has {} indices, which is no multiple of three; the last are not drawn.", indices.size());

    const std::vector<std::int64_t> corners = cornersOf(indices.get<std::vector<std::int64_t>>(), primitive);
    for (auto first = corners.begin(); first != corners.end(); first += 3) {
        const auto stray =
            std::find_if(first, first + 3, [&](std::int64_t i) { return i < 0 || i >= std::ssize(vertices); });
        if (stray == first + 3)
            part.indices.insert(part.indices.end(), first, first + 3);
        else
            fault = formatted("It names vertex {}, but has {}.", *stray, vertices.size());
    }
    // The engine draws both sides, so files wind their triangles any way. The audit needs to know which side is up.
    unifyWinding(part);
    return ReadMesh{sharedMesh(std::move(part), !uvs.empty()), fault, missingKeys};
}

std::string meshJson(const Mesh& mesh)
{
    std::map<std::array<float, 5>, std::size_t> numbers;
    std::vector<std::string> vertices;
    std::vector<std::string> uvs;
    std::vector<std::size_t> indices;
    for (const MeshPart& part : mesh.parts) {
        for (const std::uint32_t index : part.indices) {
            const glm::vec3 p = part.vertices[index].position + 0.0F;
            const glm::vec2 uv =
                isFinite(glm::dvec3(part.vertices[index].uv, 0)) ? part.vertices[index].uv + 0.0F : glm::vec2(0);
            const auto [entry, isNew] = numbers.try_emplace({p.x, p.y, p.z, uv.x, uv.y}, numbers.size());
            indices.push_back(entry->second);
            if (!isNew)
                continue;
            vertices.push_back(formatted(R"({{"X":{},"Y":{},"Z":{}}})", p.x, p.y, p.z));
            uvs.push_back(formatted(R"({{"X":{},"Y":{}}})", uv.x, uv.y));
        }
    }
    return formatted(R"({{"Vertices":[{}],"Indices":[{}],"UVs":[{}],"PrimitiveType":{}}})"
                     "\n",
                     joined(vertices, ","), joined(indices, ","), joined(uvs, ","), int{Triangles});
}

} // namespace pfb::mukia
