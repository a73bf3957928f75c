#include "core/formats/plain/PlainModel.h"

#include "core/formats/Textures.h"
#include "core/formats/rayve/Names.h"
#include "core/model/Hierarchy.h"
#include "core/model/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace pfb::plain {
namespace {

constexpr Rule prefabExtension{"prefab-extension", Severity::Note,
                               "A plain model has nodes named name__type, as a Rayve prefab does."};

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

void hintAtPrefabExtension(Prefab& prefab, const LoadContext& context)
{
    const rayve::TypeTable types(context.config);
    const auto isTyped = [&](const Object& object) {
        const auto split = rayve::splitName(object.node);
        return split && (types.isKnown(split->type) || types.isKnown(withoutNumber(split->type)));
    };
    const auto example = std::ranges::find_if(prefab.objects, isTyped);
    if (example == prefab.objects.end())
        return;
    const std::string name = context.file.stem().string() + ".pfb.fbx";
    report(prefab.findings, prefabExtension, std::nullopt,
           fmt::format("It has {} named name__type, such as {}, but is read as a plain model, without collision.",
                       countText(std::ranges::count_if(prefab.objects, isTyped), "node"), example->node),
           fmt::format("If it is a Rayve prefab, {} {}.",
                       endsWithAnyCase(context.file.string(), ".fbx") ? "rename it to" : "export it as", name));
}

} // namespace

std::vector<Rule> PlainModel::rules() const
{
    return {prefabExtension};
}

Result<Prefab> PlainModel::read(const LoadContext& context)
{
    const Result<RawScene> scene = readModel(context.source, context.file, context.progress);
    if (!scene)
        return tl::unexpected(scene.error());

    Prefab prefab{.properties = headerProperties(scene->header)};
    prefab.properties.push_back({"File unit", fmt::format("{:.6g} m", scene->header.metresPerUnit)});
    prefab.objects.reserve(scene->nodes.size());
    for (const RawNode& node : scene->nodes)
        prefab.objects.push_back(objectFor(*scene, node));
    assignPaths(prefab);
    addMaterials(prefab, *scene, context, TexturePreference::Reference);
    hintAtPrefabExtension(prefab, context);
    return prefab;
}

} // namespace pfb::plain
