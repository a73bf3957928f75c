#include "core/formats/rayve/Nodes.h"

#include "core/model/Text.h"

#include <unordered_set>

namespace pfb::rayve {
namespace {

Behaviour behaviourOf(NodeKind kind, bool hasShapes)
{
    switch (kind) {
    case NodeKind::Mesh: return Behaviour::Mesh;
    case NodeKind::Light: return Behaviour::Light;
    case NodeKind::Camera: return Behaviour::Camera;
    case NodeKind::Null: break;
    }
    return hasShapes ? Behaviour::Sensor : Behaviour::Marker;
}

} // namespace

std::vector<TypedNode> readNames(const RawScene& scene, const TypeTable& types)
{
    std::unordered_set<std::string_view> namesInFile;
    for (const RawNode& raw : scene.nodes)
        namesInFile.insert(raw.name);

    std::vector<TypedNode> nodes;
    nodes.reserve(scene.nodes.size());
    for (const RawNode& raw : scene.nodes) {
        TypedNode& node = nodes.emplace_back();
        const std::optional<SplitName> split = splitName(raw.name);
        if (!split) {
            node.name = raw.name;
            continue;
        }
        // A custom type may well end in a digit ("tier2"), so a bare number counts only with more evidence.
        const std::string_view stem = withoutNumber(split->type);
        const bool isNumbered =
            stem != split->type && !types.isKnown(split->type) &&
            (split->type[stem.size()] == '.' || types.isKnown(stem) || namesInFile.contains(withoutNumber(raw.name)));
        node.name = split->name;
        node.type = isNumbered ? stem : split->type;
        node.number = split->type.substr(node.type.size());
        node.isKnown = types.isKnown(node.type);
        node.isCustom = !types.defaultBehaviour(node.type);
        if (node.isCustom)
            continue;
        if (const Traits* declared = types.declaredTraits(node.type))
            node.traits = *declared;
        node.traits.behaviour = types.behaviourOf(node.type);
    }
    return nodes;
}

void inferBehaviours(const RawScene& scene, std::vector<TypedNode>& nodes)
{
    std::vector<bool> hasShapes(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (nodes[i].is(isShape) && scene.nodes[i].parent)
            hasShapes[*scene.nodes[i].parent] = true;
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (nodes[i].isCustom && !nodes[i].traits.behaviour)
            nodes[i].traits.behaviour = behaviourOf(scene.nodes[i].kind, hasShapes[i]);
}

} // namespace pfb::rayve
