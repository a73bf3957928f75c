#include "core/formats/rayve/Units.h"

namespace pfb::rayve {
namespace {

constexpr double blenderRootScale = 100;

bool hasAxisNear(const glm::dvec3& scale, double value)
{
    return smallest(glm::abs(scale - value)) < value * 1e-3;
}

/// Artists scale some roots themselves, so the roots vote. An axis left alone is the best witness; failing those,
/// hardly anyone makes a root ten times larger along every axis.
bool rootsCarryBlenderScale(const RawScene& scene, const std::vector<TypedNode>& nodes)
{
    int exactVotes = 0;
    int roughVotes = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (scene.nodes[i].parent)
            continue;
        const glm::dvec3 scale = glm::abs(decompose(scene.nodes[i].world).scale);
        // A shape's scale is its size, which may be anything.
        if (!nodes[i].is(isShape))
            exactVotes += hasAxisNear(scale, 1) ? -1 : static_cast<int>(hasAxisNear(scale, blenderRootScale));
        roughVotes += smallest(scale) >= 10 ? 1 : -1;
    }
    return exactVotes != 0 ? exactVotes > 0 : roughVotes > 0;
}

} // namespace

Units findUnits(const RawScene& scene, const std::vector<TypedNode>& nodes, const Options& options)
{
    const bool claimsCentimetres = std::abs(scene.header.metresPerUnit - 0.01) < 1e-6;
    Units units;
    if (!options.metresPerUnit && scene.header.tool == Tool::Blender && claimsCentimetres &&
        rootsCarryBlenderScale(scene, nodes))
        units.exportScale = blenderRootScale;
    units.toModel = glm::dmat4(scene.header.toYUp * (options.metresPerUnit.value_or(1) / units.exportScale));
    return units;
}

} // namespace pfb::rayve
