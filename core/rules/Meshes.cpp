#include "core/model/Fingerprint.h"
#include "core/model/MeshComparison.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Checks.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace pfb {

namespace {

constexpr double samePlace = 0.001; // m

bool drawsTheSame(const Object& first, const Object& second)
{
    const auto isUnmoved = [&](int corner) {
        const glm::dvec3 point = first.mesh->bounds.corner(corner);
        return glm::distance(transformPoint(first.world, point), transformPoint(second.world, point)) < samePlace;
    };
    if (first.mesh == second.mesh && std::ranges::all_of(std::views::iota(0, 8), isUnmoved))
        return true;
    return haveSameSurface(first.mesh->transformed(first.world), second.mesh->transformed(second.world));
}

} // namespace

void checkDuplicateMeshes(const Prefab& prefab, Findings& findings)
{
    // Parts of one mesh, turned in place, have the same bounds too.
    constexpr std::size_t mostCompared = 8;
    std::unordered_map<std::uint64_t, std::vector<ObjectId>> byBounds(prefab.objects.size());
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        if (!object.isDrawn() || object.mesh->triangleCount() == 0 || !object.mesh->isFinite || !isFinite(object.world))
            continue;
        const Bounds bounds = object.mesh->bounds.transformed(object.world);
        std::vector<ObjectId>& earlier = byBounds[Fingerprint()
                                                      .add(object.mesh->triangleCount())
                                                      .add(bounds.min, samePlace)
                                                      .add(bounds.max, samePlace)
                                                      .value()];
        const auto twin =
            std::ranges::find_if(earlier, [&](ObjectId other) { return drawsTheSame(prefab.objects[other], object); });
        if (twin != earlier.end())
            report(findings, rules::meshDuplicate, id,
                   formatted("It is the same mesh as {}, in the same place, so it is drawn twice and may flicker.",
                             prefab.objects[*twin].path),
                   "Delete one of the two, or move the copy to where it was meant to go.")
                .position = bounds.centre();
        else if (earlier.size() < mostCompared)
            earlier.push_back(id);
    }
}

} // namespace pfb
