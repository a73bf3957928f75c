#include "core/collision/Convex.h"

#include <algorithm>
#include <utility>

namespace pfb {
namespace {

/// The part of a segment, from 0 to 1, that is left after cutting it with half-spaces.
struct Stretch {
    glm::dvec3 from;
    glm::dvec3 step;
    double first = 0;
    double last = 1;

    /// Keeps what lies behind a plane. Returns whether any is left.
    bool clip(const glm::dvec3& normal, double offset)
    {
        return use(offset + skin - glm::dot(normal, from), glm::dot(normal, step));
    }

    /// Keeps as much as it takes to use up `room` at `rate`.
    bool use(double room, double rate)
    {
        if (rate > 0)
            last = std::min(last, room / rate);
        else if (rate < 0)
            first = std::max(first, room / rate);
        return first <= last && (rate != 0 || room >= 0);
    }

    bool clipToSlab(int axis, double width)
    {
        const double half = width / 2 + skin;
        return use(half - from[axis], step[axis]) && use(half + from[axis], -step[axis]);
    }

    bool meetsCylinder(double radius, double length)
    {
        const glm::dvec3 flat(1, 0, 1);
        return clipToSlab(1, length) && distanceToSegment(glm::dvec3(0), (from + step * first) * flat,
                                                          (from + step * last) * flat) <= radius + skin;
    }
};

/// Exact where the closest points lie inside both; else the caller's tests of the ends are.
double betweenLines(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& otherFrom,
                    const glm::dvec3& otherTo)
{
    const glm::dvec3 across = glm::cross(to - from, otherTo - otherFrom);
    const double along = glm::dot(glm::cross(otherFrom - from, otherTo - otherFrom), across) / glm::dot(across, across);
    return distanceToSegment(glm::mix(from, to, std::fmin(std::fmax(along, 0), 1)), otherFrom, otherTo);
}

} // namespace

bool segmentMeets(const Solid& solid, std::span<const glm::dvec4> planes, const glm::dvec3& from, const glm::dvec3& to)
{
    Stretch stretch{from, to - from};
    const auto meetsBall = [&](double y, double radius) {
        return distanceToSegment({0, y, 0}, from, to) <= radius + skin;
    };
    return std::visit(Overloaded{
                          [&](const Box& box) {
                              return stretch.clipToSlab(0, box.size.x) && stretch.clipToSlab(1, box.size.y) &&
                                     stretch.clipToSlab(2, box.size.z);
                          },
                          [&](const Sphere& sphere) { return meetsBall(0, sphere.radius); },
                          [&](const Cylinder& c) { return stretch.meetsCylinder(c.radius, c.length); },
                          [&](const Capsule& c) {
                              const double end = c.length / 2 - c.radius;
                              return meetsBall(end, c.radius) || meetsBall(-end, c.radius) ||
                                     stretch.meetsCylinder(c.radius, 2 * end);
                          },
                          [&](const Plane&) { return stretch.clip({0, 1, 0}, 0); },
                          [&](const auto&) {
                              return std::ranges::all_of(
                                  planes, [&](const glm::dvec4& plane) { return stretch.clip(plane, plane.w); });
                          },
                      },
                      solid);
}

double segmentToSolid(const glm::dvec3& from, const glm::dvec3& to, const Solid& solid)
{
    // The distance is convex along the segment, so the golden section finds its least.
    constexpr double share = 0.381966011250105;
    const auto distanceAt = [&](double along) { return -depthInside(solid, glm::mix(from, to, along)); };
    double low = 0;
    double high = 1;
    for (int round = 0; round < 40 && from != to; ++round) {
        const double step = (high - low) * share;
        if (distanceAt(low + step) <= distanceAt(high - step))
            high -= step;
        else
            low += step;
    }
    return std::min(distanceAt(low), distanceAt(high));
}

double segmentToTriangle(const glm::dvec3& from, const glm::dvec3& to, const glm::dmat3& corners)
{
    if (rayToTriangle({from, to - from}, corners).value_or(2) <= 1)
        return 0;
    double nearest = std::min(glm::distance(from, closestOnTriangle(from, corners)),
                              glm::distance(to, closestOnTriangle(to, corners)));
    for (int i = 0; i < 3; ++i)
        nearest = std::min({nearest, distanceToSegment(corners[i], from, to),
                            betweenLines(from, to, corners[i], corners[(i + 1) % 3])});
    return nearest;
}

std::optional<double> firstContact(std::function_ref<double(double)> gapAt, double reach)
{
    // The gap is convex in the travel, so the line through its last two values never passes the contact.
    constexpr double touching = 1e-7; // m
    constexpr int mostSteps = 100;
    double travel = 0;
    double gap = gapAt(0);
    double closing = 1;
    for (int step = 0; step < mostSteps && gap > touching; ++step) {
        const double advance = gap / closing;
        travel += advance;
        if (!(closing > 0) || travel > reach)
            return std::nullopt;
        const double before = std::exchange(gap, gapAt(travel));
        closing = (before - gap) / advance;
    }
    return travel;
}

} // namespace pfb
