#include "core/formats/ModelFile.h"

#include "core/formats/Textures.h"
#include "core/model/Hierarchy.h"
#include "core/model/Text.h"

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
                  .materials = node.materials,
                  .properties = node.properties};
    addLightOrCamera(object, node);
    return object;
}

} // namespace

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
