#include "core/formats/ModelFile.h"

#include "core/formats/Textures.h"
#include "core/model/Hierarchy.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb {
namespace {

Kind kindOf(NodeKind kind)
{
    switch (kind) {
    case NodeKind::Mesh: return Kind::Mesh;
    case NodeKind::Light: return Kind::Light;
    case NodeKind::Camera: return Kind::Camera;
    case NodeKind::Null: break;
    }
    return Kind::Group;
}

Object objectFor(const RawScene& scene, const RawNode& node)
{
    const Kind kind = kindOf(node.kind);
    Object object{.node = node.name,
                  .name = node.name,
                  .type = std::string(kindName(kind)),
                  .kind = kind,
                  .parent = node.parent,
                  .world = glm::dmat4(scene.header.toYUp * scene.header.metresPerUnit) * node.world,
                  .mesh = node.mesh ? scene.meshes[*node.mesh] : nullptr,
                  .materials = node.materials};
    object.properties = propertiesOf(node, object.world);
    addLightOrCamera(object, node);
    return object;
}

} // namespace

Properties propertiesOf(const RawNode& node, const glm::dmat4& world)
{
    constexpr double leastOffset = 0.001; // m
    Properties properties = node.properties;
    if (glm::length(glm::dmat3(world) * node.pivot) > leastOffset)
        properties.push_back({"Pivot", pointText(transformPoint(world, node.pivot)), Property::Use::Export, " m"});
    return properties;
}

void hideLowerDetail(const RawScene& scene, PrefabBuilder& prefab)
{
    if (std::ranges::none_of(scene.nodes, &RawNode::isLodGroup))
        return;
    // A child that draws nothing, such as a collider, is no level.
    std::vector<bool> draws(scene.nodes.size());
    for (ObjectId id = nextId(prefab.objects); id-- > 0;) {
        draws[id] = draws[id] || prefab.objects[id].mesh;
        if (const auto parent = scene.nodes[id].parent; parent && draws[id])
            draws[*parent] = true;
    }
    std::vector<std::int64_t> levels(scene.nodes.size());
    std::vector<std::int64_t> levelCounts(scene.nodes.size());
    for (ObjectId id = 0; id < scene.nodes.size(); ++id) {
        const auto parent = scene.nodes[id].parent;
        if (!parent)
            continue;
        levels[id] =
            std::max(levels[*parent], scene.nodes[*parent].isLodGroup && draws[id] ? levelCounts[*parent]++ : 0);
        if (Object& object = prefab.objects[id]; levels[id] > 0 && object.isDrawn()) {
            object.isActive = false;
            object.properties.push_back({"Level of detail", levels[id]});
        }
    }
}

void addLightOrCamera(Object& object, const RawNode& node)
{
    if (object.kind == Kind::Light)
        object.light = {glm::normalize(glm::dmat3(object.world) * node.forward)};
    if (object.kind == Kind::Camera)
        object.camera = {glm::normalize(glm::dmat3(object.world) * node.forward)};
}

Imported importScene(const RawScene& scene, const LoadContext& context,
                     std::function_ref<void(PrefabBuilder&)> interpret)
{
    PrefabBuilder prefab;
    prefab.properties = headerProperties(scene.header);
    prefab.properties.push_back(
        {"File unit", static_cast<float>(scene.header.metresPerUnit), Property::Use::Export, " m"});
    prefab.properties.append_range(scene.properties);
    prefab.objects.reserve(scene.nodes.size());
    for (const RawNode& node : scene.nodes)
        prefab.addObject(objectFor(scene, node));
    interpret(prefab);
    hideLowerDetail(scene, prefab);
    addMaterials(prefab, scene, context, {});
    return std::move(prefab).finish();
}

Result<Imported> readModelFile(const LoadContext& context)
{
    return readModel(context.source, context.file, context.reading).transform([&](const RawScene& scene) {
        return importScene(scene, context, [](PrefabBuilder&) {});
    });
}

} // namespace pfb
