#include "core/formats/rayve/checks/Checks.h"
#include "core/model/Text.h"

namespace pfb::rayve {
namespace {

constexpr Advice reparent{
    "Select it, then its mesh or field, and use Object > Parent > Object (Keep Transform Without Inverse).",
    "Select it, then its mesh or field, and use Edit > Parent.",
    "Use Select and Link to drag it onto its mesh or field.",
    "Make it a direct child of its mesh or field.",
};

std::string kindText(const Inspection& in, NodeKind kind)
{
    switch (kind) {
    case NodeKind::Mesh: return "a mesh";
    case NodeKind::Light: return "a light";
    case NodeKind::Camera: return "a camera";
    case NodeKind::Null: break;
    }
    return in.advise({"an empty", "a locator or group", "a dummy or point helper", "a null"});
}

void checkNodeKind(const Inspection& in, ObjectId id)
{
    const TypedNode& node = in.nodes[id];
    const NodeKind actual = in.scene.nodes[id].kind;
    // A custom type may put a light or marker on any node, but it cannot draw a mesh that is not there.
    if (suits(*node.traits.behaviour, actual) || (node.isCustom && !node.is(isMesh)))
        return;
    for (const NodeKind wanted : {NodeKind::Null, NodeKind::Mesh, NodeKind::Light, NodeKind::Camera})
        if (suits(*node.traits.behaviour, wanted))
            in.flag(rules::nodeKind, id,
                    formatted("The type \"{}\" belongs on {}, but this is {}.", node.type, kindText(in, wanted),
                              kindText(in, actual)),
                    formatted("Replace it with {} of the same name, or change its type.", kindText(in, wanted)));
}

void checkShapeParent(const Inspection& in, const Shape& shape)
{
    const auto parent = in.scene.nodes[shape.object].parent;
    if (shape.body || (parent && in.isMisnamed[*parent]))
        return;
    in.flag(rules::shapeParent, shape.object,
            parent ? formatted("Its parent {} is no mesh or field, so it collides with nothing.",
                               in.scene.nodes[*parent].name)
                   : "It has no parent, so it collides with nothing.",
            in.advise(reparent));
}

} // namespace

void checkStructure(const Inspection& in)
{
    // An owner whose shape is misnamed or misplaced is not reported as well.
    std::vector<bool> meansToCollide(in.nodes.size());
    for (ObjectId id = 0; id < in.nodes.size(); ++id)
        if (const auto parent = in.prefab.objects[id].parent; parent && (in.isMisnamed[id] || in.nodes[id].is(isShape)))
            meansToCollide[*parent] = true;

    for (ObjectId id = 0; id < in.nodes.size(); ++id) {
        const TypedNode& node = in.nodes[id];
        if (node.isIgnored())
            continue;
        checkNodeKind(in, id);
        const std::string addShape =
            formatted("Add a shape as its child, such as {}_col__{}.", node.name, in.types.nameOf(Behaviour::Box));
        if (node.is(isField) && !meansToCollide[id])
            in.flag(rules::fieldWithoutShapes, id, "It has no shapes, so it neither blocks nor senses anything.",
                    addShape);
        if (node.traits.behaviour == Behaviour::Dynamic && !meansToCollide[id])
            in.flag(rules::bodyWithoutShapes, id,
                    "It is dynamic but has no shapes, so it has no mass and cannot collide.", addShape);
    }
    for (const Shape& shape : in.prefab.shapes)
        checkShapeParent(in, shape);
}

} // namespace pfb::rayve
