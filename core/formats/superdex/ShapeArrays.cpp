#include "core/formats/superdex/ShapeArrays.h"

#include "core/assets/Json.h"
#include "core/formats/ModelFile.h"
#include "core/model/Flatten.h"
#include "core/model/Text.h"

#include <glm/gtx/hash.hpp>

#include <algorithm>
#include <unordered_map>

namespace pfb::superdex {
namespace {

using Keys = std::initializer_list<std::pair<const char*, const char*>>;

// Each JSON pointer, and the array that it becomes.
const Keys oldLayout{{"/coordinates", "mesh/coordinates"},
                     {"/connectivity", "mesh/connectivity"},
                     {"/element_size", "mesh/nodes_per_element"},
                     {"/weights", "mesh/skinning/weights"},
                     {"/indices", "mesh/skinning/indices"},
                     {"/visual_coordinates", "visual_mesh/coordinates"},
                     {"/visual_connectivity", "visual_mesh/connectivity"},
                     {"/visual_element_size", "visual_mesh/nodes_per_element"}};

const Keys currentLayout{{"/mesh/coordinates", "mesh/coordinates"},
                         {"/mesh/connectivity", "mesh/connectivity"},
                         {"/mesh/nodesPerElement", "mesh/nodes_per_element"},
                         {"/mesh/skinning/weights", "mesh/skinning/weights"},
                         {"/mesh/skinning/indices", "mesh/skinning/indices"},
                         {"/elementFrameAxes", "mesh/element_frame_axes"},
                         {"/visualMesh/coordinates", "visual_mesh/coordinates"},
                         {"/visualMesh/connectivity", "visual_mesh/connectivity"},
                         {"/visualMesh/nodesPerElement", "visual_mesh/nodes_per_element"},
                         {"/plane/normal", "plane/normal"},
                         {"/plane/distance", "plane/distance"},
                         {"/sphere/center", "sphere/center"},
                         {"/sphere/radius", "sphere/radius"},
                         {"/box/center", "box/center"},
                         {"/box/halfExtents", "box/half_extents"},
                         {"/box/rotation", "box/rotation"}};

Result<NumberArrays> arraysOfJson(const std::filesystem::path& file, const nlohmann::json& json)
{
    if (!json.is_object())
        return failure(file, "a shape must be a JSON object");
    const bool isOld = json.contains("coordinates");
    NumberArrays arrays;
    if (isOld)
        arrays = {{"mesh", {}}, {"mesh/nodes_per_element", {{}, {4}}}};
    for (const char* group : {"mesh", "plane", "sphere", "box", "contactSkinMesh"})
        if (!isOld && json.contains(group))
            arrays[group];
    for (const auto& [pointer, name] : isOld ? oldLayout : currentLayout) {
        const nlohmann::json::json_pointer place(pointer);
        if (!json.contains(place))
            continue;
        const nlohmann::json& value = json.at(place);
        if (value.is_number())
            arrays[name].values = {value.get<double>()};
        else if (value.is_array() && std::ranges::all_of(value, &nlohmann::json::is_number))
            arrays[name].values = value.get<std::vector<double>>();
        else
            return failure(file, "expected a number or a flat list of numbers", pointer);
    }
    if (arrays.contains("mesh") && !arrays.contains("mesh/nodes_per_element"))
        return failure(file, "nodesPerElement is required", "/mesh");
    return arrays;
}

/// Corners that are exactly equal become one node.
NumberArrays arraysOfMesh(const Mesh& mesh)
{
    NumberArrays arrays{{"mesh", {}}, {"mesh/nodes_per_element", {{}, {3}}}};
    std::vector<double>& coordinates = arrays["mesh/coordinates"].values;
    std::vector<double>& connectivity = arrays["mesh/connectivity"].values;
    std::unordered_map<glm::dvec3, std::size_t> nodes;
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        for (const glm::dvec3& corner : {a, b, c}) {
            const auto [node, isNew] = nodes.try_emplace(corner, nodes.size());
            if (isNew)
                coordinates.insert(coordinates.end(), {corner.x, corner.y, corner.z});
            connectivity.push_back(static_cast<double>(node->second));
        }
    });
    return arrays;
}

} // namespace

Result<NumberArrays> readShapeArrays(const LoadContext& context)
{
    const std::filesystem::path& file = context.file;
    if (hasWord(".obj .stl .ply .off", lowerCase(file.extension().string())))
        return readModelFile(context).transform(
            [](const Imported& model) { return arraysOfMesh(*flatten(model.prefab).mesh); });
    if (file.extension() == ".h5")
        return readHdf5(context.source, file, {"mesh", "visual_mesh", "plane", "sphere", "box"}, context.reading);
    return context.source.read(file).and_then([&](const Bytes& bytes) {
        return parseJson(file, asText(bytes)).and_then([&](const nlohmann::json& json) {
            return arraysOfJson(file, json);
        });
    });
}

} // namespace pfb::superdex
