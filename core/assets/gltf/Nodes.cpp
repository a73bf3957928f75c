#include "core/assets/gltf/Nodes.h"

#include "core/assets/NodeValues.h"
#include "core/assets/gltf/Accessor.h"
#include "core/assets/gltf/Extras.h"
#include "core/model/Hierarchy.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <numbers>

namespace pfb::gltf {

namespace {

glm::dmat4 localOf(const Item& node)
{
    const Item given = node["matrix"];
    if (!given)
        return glm::scale(Pose{node["translation"].vector(glm::dvec3(0)), node["rotation"].rotation()}.matrix(),
                          node["scale"].vector(glm::dvec3(1)));
    given.require(given.size() == 16, "has the wrong number of items");
    glm::dmat4 matrix;
    for (int i = 0; i < 16; ++i)
        matrix[i / 4][i % 4] = given.at(i).number(0);
    return matrix;
}

void addLight(RawNode& raw, const Item& light)
{
    raw.properties =
        lightValues(light["type"].text(), light["color"].vector(glm::dvec3(1)), light["intensity"].number(1));
    if (const Item spot = light["spot"])
        raw.properties.append_range(
            std::array{angleValue("Inner cone", glm::degrees(spot["innerConeAngle"].number(0))),
                       angleValue("Outer cone", glm::degrees(spot["outerConeAngle"].number(std::numbers::pi / 4)))});
    if (light["range"])
        raw.properties.push_back({"Range", light["range"].number(0), Property::Use::Engine, " m"});
    addExtras(raw.properties, light, "light's ");
}

void addCamera(RawNode& raw, const Item& camera)
{
    const Item lens = camera[camera["type"].text()];
    if (lens["yfov"])
        raw.properties.push_back(angleValue("Vertical angle", glm::degrees(lens["yfov"].number(0))));
    for (const auto& [name, key] : {std::pair("Aspect", "aspectRatio"),
                                    {"Half width", "xmag"},
                                    {"Half height", "ymag"},
                                    {"Near plane", "znear"},
                                    {"Far plane", "zfar"}})
        if (lens[key])
            raw.properties.push_back({name, static_cast<float>(lens[key].number(0))});
    addExtras(raw.properties, camera, "camera's ");
}

} // namespace

NodeForest::NodeForest(const Document& document)
{
    const Item nodes = document["nodes"];
    requireObjectCount(nodes.size());
    children.resize(nodes.size());
    worlds.resize(nodes.size());
    std::vector<bool> isChild(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const Item& child : nodes.at(index)["children"].items()) {
            const std::size_t added = children[index].emplace_back(child.indexIn(nodes));
            child.require(!isChild[added], "names a node that has a parent already");
            isChild[added] = true;
        }
    }

    std::vector<bool> isPlaced(nodes.size());
    std::vector<std::pair<std::size_t, glm::dmat4>> pending;
    for (std::size_t index = 0; index < nodes.size(); ++index)
        if (!isChild[index])
            pending.emplace_back(roots.emplace_back(index), glm::dmat4(1));
    while (!pending.empty()) {
        const auto [index, parent] = pending.back();
        pending.pop_back();
        worlds[index] = parent * localOf(nodes.at(index));
        isPlaced[index] = true;
        for (const std::size_t child : children[index])
            pending.emplace_back(child, worlds[index]);
    }
    for (std::size_t index = 0; index < nodes.size(); ++index)
        nodes.at(index).require(isPlaced[index], "is in or beneath a circle of nodes that are each other's children");
}

std::vector<glm::dmat4> instancesOf(const Document& document, const Item& node)
{
    const Item attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
    if (!attributes || !node["mesh"])
        return {glm::dmat4(1)};
    const Accessor translations(document, attributes["TRANSLATION"]);
    const Accessor rotations(document, attributes["ROTATION"]);
    const Accessor scales(document, attributes["SCALE"]);
    const std::size_t count = std::max({translations.size(), rotations.size(), scales.size(), std::size_t{1}});
    requireObjectCount(count);

    std::vector<glm::dmat4> instances(count);
    for (std::size_t i = 0; i < count; ++i) {
        const glm::dvec4 turn = rotations.vector(i, {0, 0, 0, 1});
        const Pose pose{translations.vector(i), glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z))};
        instances[i] = glm::scale(pose.matrix(), glm::dvec3(scales.vector(i, glm::vec4(1))));
    }
    return instances;
}

void addValues(RawNode& raw, const Document& document, const Item& node)
{
    constexpr std::string_view lights = "KHR_lights_punctual";
    if (const Item light = node.extension(lights)["light"].in(document.root().extension(lights)["lights"])) {
        raw.kind = NodeKind::Light;
        addLight(raw, light);
    }
    if (const Item camera = node["camera"].in(document["cameras"])) {
        raw.kind = NodeKind::Camera;
        addCamera(raw, camera);
    }
    addExtras(raw.properties, node);
    addExtras(raw.properties, node["mesh"].in(document["meshes"]), "mesh's ");
    addExtensions(raw.properties, node, "KHR_lights_punctual EXT_mesh_gpu_instancing OMI_physics_body");
}

} // namespace pfb::gltf
