#include "core/audit/Regions.h"

#include "core/model/BoundsTree.h"

#include <algorithm>
#include <numeric>

namespace pfb {

std::vector<Region> mergePatches(const std::vector<Quad>& patches, double gap)
{
    std::vector<Bounds> boxes(patches.size());
    std::ranges::transform(patches, boxes.begin(), &Quad::bounds);
    const BoundsTree tree(boxes);

    std::vector<std::size_t> leaders(patches.size());
    std::ranges::iota(leaders, 0);
    const auto leaderOf = [&](std::size_t patch) {
        while (leaders[patch] != patch)
            patch = leaders[patch] = leaders[leaders[patch]];
        return patch;
    };
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        tree.findAny(boxes[patch].grown(gap), [&](std::size_t other) {
            const auto [first, second] = std::minmax({leaderOf(patch), leaderOf(other)});
            leaders[second] = first;
            return false;
        });
    }

    std::vector<Region> regions;
    std::vector<std::size_t> regionOfLeader(patches.size());
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        if (leaderOf(patch) == patch) {
            regionOfLeader[patch] = regions.size();
            regions.emplace_back();
        }
        Region& region = regions[regionOfLeader[leaderOf(patch)]];
        region.patches.push_back(patches[patch]);
        region.area += glm::length(patches[patch].areaVector());
    }
    return regions;
}

glm::dvec3 nearestToMiddle(const Region& region, const std::vector<glm::dvec3>& points)
{
    glm::dvec3 middle(0);
    for (const Quad& patch : region.patches) {
        // A quad's centre of area is that of its two triangles.
        const auto& c = patch.corners;
        for (const int side : {1, 3})
            middle += (c[0] + c[2] + c.at(side)) *
                      (glm::length(glm::cross(c[2] - c[0], c.at(side) - c[0])) / (6 * region.area));
    }
    return std::ranges::min(points, {}, [&](const glm::dvec3& point) { return glm::distance(point, middle); });
}

} // namespace pfb
