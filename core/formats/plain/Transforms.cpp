#include "core/formats/plain/Transforms.h"

#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

#include <algorithm>
#include <set>

namespace pfb::plain {

namespace {

/// Each is reported on the node whose own scale mirrors it.
void checkMirrors(const RawScene& scene, PrefabBuilder& prefab)
{
    std::vector<std::optional<ObjectId>> causes(scene.nodes.size());
    std::set<ObjectId> reported;
    for (ObjectId id = 0; id < scene.nodes.size(); ++id) {
        const RawNode& node = scene.nodes[id];
        if (!(glm::determinant(glm::dmat3(node.world)) < 0))
            continue;
        causes[id] = node.parent && causes[*node.parent] ? causes[*node.parent] : id;
        if (prefab.objects[id].hasShapes() && reported.insert(*causes[id]).second)
            report(
                prefab.findings, pfb::rules::mirrored, causes[id],
                formatted("It is mirrored by a negative scale, which can turn {} collision inside out in the engine.",
                          causes[id] == id ? "its" : "its children's"),
                "Apply the scale, and then turn the faces outwards.");
    }
}

/// An engine can bake that into a mesh, but what is attached to an empty takes it on.
void checkRootScale(const RawScene& scene, PrefabBuilder& prefab)
{
    constexpr double unitScale = 100;
    std::optional<glm::dquat> turn;
    for (const RawNode& node : scene.nodes) {
        if (node.parent)
            continue;
        const auto [pose, scale] = decompose(node.world);
        if (!(smallest(glm::abs(glm::abs(scale) / unitScale - 1.0)) < 1e-3))
            return;
        if (node.kind == NodeKind::Null && !turn)
            turn = pose.rotation;
    }
    if (!turn)
        return;
    const bool isTurned = (*turn * glm::dvec3(0, 0, 1)).y > 0.999;
    report(prefab.findings, pfb::rules::exportScale, std::nullopt,
           formatted("Its roots reach the engine scaled by 100{}, and so does whatever is attached to its empties.",
                     isTurned ? " and turned by -90° about X" : ""),
           scene.header.tool == Tool::Blender
               ? "In File > Export > FBX, set Apply Scalings to FBX All, and tick Apply Transform."
               : "Export it in the units and axes that it was made in.")
        .severity = Severity::Note;
}

} // namespace

void checkTransforms(const RawScene& scene, PrefabBuilder& prefab)
{
    checkMirrors(scene, prefab);
    checkRootScale(scene, prefab);
}

} // namespace pfb::plain
