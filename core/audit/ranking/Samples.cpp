#include "core/audit/ranking/Samples.h"

#include "core/audit/Faces.h"

#include <ranges>
#include <set>

namespace pfb {

bool findPointOn(const std::vector<Quad>& surface, double spacing, std::function_ref<bool(const Bounds&)> matters,
                 std::function_ref<bool(const SurfacePoint&)> visit)
{
    std::set<std::array<double, 3>> sampled;
    std::vector<Quad> pending;
    for (const Quad& patch : surface) {
        const glm::dvec3 normal = glm::normalize(patch.areaVector());
        for (pending.assign(isFinite(normal) ? 1 : 0, patch); !pending.empty();) {
            const Quad quad = pending.back();
            pending.pop_back();
            const glm::ivec2 counts = cellCounts(quad, spacing);
            if (counts == glm::ivec2(1)) {
                const glm::dvec3 middle = quad.at(0.5, 0.5);
                const glm::dvec3 box = glm::floor(middle / (spacing / 2));
                if (sampled.insert({box.x, box.y, box.z}).second && visit({middle, normal}))
                    return true;
            } else if (counts.x * std::int64_t{counts.y} <= 4 || matters(quad.bounds())) {
                const glm::ivec2 half = counts.x > counts.y ? glm::ivec2(counts.x / 2, 0) : glm::ivec2(0, counts.y / 2);
                pending.push_back(partOf(quad, counts, half, counts));
                pending.push_back(partOf(quad, counts, {0, 0}, glm::mix(counts, half, glm::greaterThan(half, {0, 0}))));
            }
        }
    }
    return false;
}

SurfacePoint nearestPointOn(const std::vector<Quad>& surface, const glm::dvec3& point)
{
    constexpr std::ptrdiff_t mostPatches = 256;
    SurfacePoint nearest{surface.front().corners[0], worldUp};
    for (const Quad& patch : surface | std::views::stride(std::ssize(surface) / mostPatches + 1)) {
        for (const int side : {1, 3}) {
            const glm::dvec3 own =
                closestOnTriangle(point, {patch.corners[0], patch.corners.at(side), patch.corners[2]});
            if (glm::distance(own, point) <= glm::distance(nearest.position, point) &&
                glm::length(patch.areaVector()) > 0)
                nearest = {own, glm::normalize(patch.areaVector())};
        }
    }
    return nearest;
}

} // namespace pfb
