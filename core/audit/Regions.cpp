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

/// Patches that follow one another and hang together, as most do. There are far fewer of these to sort out.
struct Run {
    std::span<const Bounds> boxes;
    Bounds bounds;

    bool reaches(const Bounds& box) const
    {
        return bounds.touches(box) &&
               std::ranges::any_of(boxes | std::views::reverse, [&](const Bounds& own) { return own.touches(box); });
    }

    bool meets(const Run& other, double gap) const
    {
        return std::ranges::any_of(boxes, [&](const Bounds& own) { return other.reaches(own.grown(gap)); });
    }
};

std::vector<Run> runsOf(const std::vector<Bounds>& boxes, double gap)
{
    constexpr std::size_t longest = 32;
    std::vector<Run> runs;
    for (const Bounds& box : boxes) {
        if (runs.empty() || runs.back().boxes.size() == longest || !runs.back().reaches(box.grown(gap)))
            runs.push_back({std::span(&box, 1).first(0)});
        Run& run = runs.back();
        run.boxes = {run.boxes.data(), run.boxes.size() + 1};
        run.bounds.add(box);
    }
    return runs;
}

} // namespace

std::vector<std::vector<Quad>> mergePatches(const std::vector<Quad>& patches, const AuditSettings& settings)
{
    std::vector<Bounds> boxes(patches.size());
    std::ranges::transform(patches, boxes.begin(), &Quad::bounds);
    const double gap = settings.cell / 2;
    const std::vector<Run> runs = runsOf(boxes, gap);
    const BoundsTree tree(std::vector(std::from_range, runs | std::views::transform(&Run::bounds)));

    std::vector<std::size_t> leaders(runs.size());
    std::ranges::iota(leaders, 0);
    const auto leaderOf = [&](std::size_t run) {
        while (leaders[run] != run)
            run = leaders[run] = leaders[leaders[run]];
        return run;
    };
    for (std::size_t run = 0; run < runs.size(); ++run) {
        tree.findAny(runs[run].bounds.grown(gap), [&](std::size_t other) {
            const auto [first, second] = std::minmax({leaderOf(run), leaderOf(other)});
            if (other < run && first != second && runs[run].meets(runs[other], gap))
                leaders[second] = first;
            return false;
        });
    }

    std::vector<std::vector<Quad>> regions;
    std::vector<std::size_t> regionOfLeader(runs.size());
    auto patch = patches.begin();
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (leaderOf(run) == run) {
            regionOfLeader[run] = regions.size();
            regions.emplace_back();
        }
        regions[regionOfLeader[leaderOf(run)]].append_range(std::span(patch, runs[run].boxes.size()));
        patch += std::ssize(runs[run].boxes);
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
