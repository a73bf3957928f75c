#include "core/audit/Regions.h"

#include "core/audit/Faces.h"
#include "core/model/Text.h"

#include <algorithm>
#include <numeric>

namespace pfb {
namespace {

glm::dvec3 centreOfArea(const std::vector<Quad>& patches)
{
    glm::dvec3 sum(0);
    for (const Quad& patch : patches) {
        // A quad's is that of its two triangles.
        const auto& c = patch.corners;
        for (const int side : {1, 3})
            sum += (c[0] + c[2] + c.at(side)) * glm::length(areaVectorOf({c[0], c[2], c.at(side)})) / 3.0;
    }
    return sum / areaOf(patches);
}

/// Among the centres of cells of 0.2 m, so that it is not on the very rim.
glm::dvec3 nearestToMiddle(const std::vector<Quad>& patches)
{
    const glm::dvec3 middle = centreOfArea(patches);
    const auto distanceOf = [&](const glm::dvec3& point) { return glm::distance(point, middle); };
    glm::dvec3 best =
        std::ranges::min(patches, {}, [&](const Quad& patch) { return distanceOf(patch.at(0.5, 0.5)); }).at(0.5, 0.5);
    for (const Quad& patch : patches) {
        if (!(patch.bounds().distanceTo({middle, middle}) < distanceOf(best)))
            continue;
        const glm::ivec2 counts = cellCounts(patch, 0.2, 64);
        for (int v = 0; v < counts.y; ++v)
            for (int u = 0; u < counts.x; ++u)
                best = std::ranges::min(best, patch.at((u + 0.5) / counts.x, (v + 0.5) / counts.y), {}, distanceOf);
    }
    return best;
}

} // namespace

std::vector<std::vector<Quad>> mergePatches(const std::vector<Quad>& patches, const AuditSettings& settings)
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
        tree.findAny(boxes[patch].grown(settings.cell / 2), [&](std::size_t other) {
            const auto [first, second] = std::minmax({leaderOf(patch), leaderOf(other)});
            leaders[second] = first;
            return false;
        });
    }

    std::vector<std::vector<Quad>> regions;
    std::vector<std::size_t> regionOfLeader(patches.size());
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        if (leaderOf(patch) == patch) {
            regionOfLeader[patch] = regions.size();
            regions.emplace_back();
        }
        regions[regionOfLeader[leaderOf(patch)]].push_back(patches[patch]);
    }
    return regions;
}

Finding regionFinding(const Fault& fault, ObjectId object, std::vector<Quad> patches)
{
    const glm::dvec3 position = nearestToMiddle(patches);
    return {.rule = std::string(fault.rule.id),
            .severity = fault.severity,
            .object = object,
            .message = formatted("{}: {} at {}.", fault.name, areaText(areaOf(patches)), pointText(position)),
            .fix = std::string(fault.fix),
            .detail = std::string(fault.name),
            .position = position,
            .surface = std::move(patches)};
}

std::string areaText(double area)
{
    return area < 1e7 ? formatted("{:.2f} m²", area) : formatted("{:.1e} m²", area);
}

} // namespace pfb
