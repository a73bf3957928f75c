#include "core/model/Measure.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {
namespace {

/// A stray is at least this many metres, and this many times the size of the rest, away from the rest.
constexpr double leastGap = 50;
constexpr double leastGapRatio = 10;

struct Placed {
    ObjectId object;
    Bounds bounds;
    double fromMiddle = 0;
};

/// The world's origin has a vote too, which settles a tie between a prefab and its one stray.
glm::dvec3 medianCentre(const std::vector<Placed>& placed)
{
    glm::dvec3 median;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> values{0};
        for (const Placed& item : placed)
            values.push_back(item.bounds.centre()[axis]);
        const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
        std::ranges::nth_element(values, middle);
        median[axis] = *middle;
    }
    return median;
}

} // namespace

void checkStrays(const Prefab& prefab, Findings& findings)
{
    std::vector<Placed> placed;
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        // Suns and cameras stand far off on purpose, and a group's own position means nothing.
        const bool counts = object.hasExtent() || object.kind == Kind::Marker || object.kind == Kind::Sound;
        if (counts && isFinite(object.world) &&
            !(object.hasShapes() && std::holds_alternative<Plane>(prefab.shapes[object.shapes.front()].solid)))
            placed.push_back({id, roughBounds(prefab, object)});
    }
    const glm::dvec3 middle = medianCentre(placed);
    for (Placed& item : placed)
        item.fromMiddle = item.bounds.distanceTo({middle, middle});
    std::ranges::stable_sort(placed, {}, &Placed::fromMiddle);

    // The nearer half is the prefab; each further object joins it unless the gap is too wide.
    Bounds rest;
    std::vector<double> gaps(prefab.objects.size());
    for (std::size_t i = 0; i < placed.size(); ++i) {
        const double gap = rest.distanceTo(placed[i].bounds);
        if (2 * i >= placed.size() && gap > std::max(leastGap, leastGapRatio * glm::length(rest.size())))
            gaps[placed[i].object] = gap;
        else
            rest.add(placed[i].bounds);
    }
    for (ObjectId id = 0; id < gaps.size(); ++id) {
        const Object& object = prefab.objects[id];
        if (gaps[id] > 0 && !(object.parent && gaps[*object.parent] > 0))
            report(findings, rules::stray, id,
                   formatted("It lies at {}, {:.0f} m from the rest, which measures {} m.",
                             pointText(object.position()), gaps[id], sizeText(rest.size())),
                   "Move it back, or delete it if it is left over.");
    }
}

} // namespace pfb
