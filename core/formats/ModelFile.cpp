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
                  .materials = node.materials};
    if (kind == Kind::Light || kind == Kind::Camera)
        object.direction = glm::normalize(glm::dmat3(object.world) * node.forward);
    return object;
}

} // namespace

Result<Prefab> readModelFile(const LoadContext& context, const std::function<void(const RawScene&, Prefab&)>& interpret)
{
    const Result<RawScene> scene = readModel(context.source, context.file, context.reading);
    if (!scene)
        return std::unexpected(scene.error());

    Prefab prefab{.properties = headerProperties(scene->header)};
    prefab.properties.push_back({"File unit", formatted("{:.6g} m", scene->header.metresPerUnit)});
    prefab.objects.reserve(scene->nodes.size());
    for (const RawNode& node : scene->nodes)
        prefab.objects.push_back(objectFor(*scene, node));
    if (interpret)
        interpret(*scene, prefab);
    assignPaths(prefab);
    addMaterials(prefab, *scene, context, TexturePreference::Reference);
    return prefab;
}

} // namespace pfb
