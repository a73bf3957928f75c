#include "core/audit/ranking/Barriers.h"

#include "core/audit/Fault.h"
#include "core/audit/Regions.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb {

namespace {

constexpr double barrierSpacing = 0.1; // m
/// Metres. The gaps of a fence are shorter.
constexpr double shortestAir = 1;
constexpr double longestBarrier = 1000; // m

/// Upright strips, side by side.
std::vector<Quad> airOf(const walk::Survey& survey, const Access& access, const Shape& shape)
{
    const Player& player = survey.player;
    std::array<glm::dvec3, 3> halves;
    for (int axis = 0; axis < 3; ++axis)
        halves.at(axis) = glm::mat3_cast(shape.pose.rotation)[axis] * solidSize(shape.solid)[axis] / 2.0;
    std::ranges::sort(halves, {}, [](const glm::dvec3& half) { return glm::length(walk::planOf(half)); });
    const auto& [tall, thick, along] = halves;
    const double length = 2 * glm::length(along);
    if (!(length < longestBarrier) || glm::length(thick) == 0)
        return {};
    const glm::dvec3 across = thick + glm::normalize(thick) * player.radius;
    const glm::dvec3 up = worldUp * std::abs(tall.y);

    const auto isAir = [&](const glm::dvec3& middle) {
        const auto front = access.standFor(middle + across - up / 2.0, false);
        const auto back = front ? access.standFor(middle - across - up / 2.0, false) : std::nullopt;
        if (!back || glm::dot(*front - middle, thick) < 0 || glm::dot(*back - middle, thick) > 0)
            return false;
        const glm::dvec3 foot = walk::pointAt(walk::planOf(middle - across), std::max(front->y, back->y));
        const CapsuleVolume rod{foot + worldUp * player.step, foot + worldUp * player.height, barrierSpacing / 4};
        return !survey.scene.scenery().sweep(rod, glm::normalize(thick), 2 * glm::length(across));
    };
    const int count = static_cast<int>(std::round(length / barrierSpacing));
    const auto at = [&](double index) { return shape.pose.position + along * (2 * index / count - 1); };
    std::vector<Quad> air;
    for (int first = 0, next = 0; next <= count && count > 0; ++next) {
        if (next < count && isAir(at(next + 0.5)))
            continue;
        if ((next - first) * barrierSpacing >= shortestAir)
            air.push_back({{at(first) - up, at(next) - up, at(next) + up, at(first) + up}});
        first = next + 1;
    }
    return air;
}

} // namespace

bool hasBarriers(const Prefab& prefab)
{
    return std::ranges::contains(prefab.bodies, Role::Barrier, &Body::role);
}

Findings barriersInAir(const walk::Survey& survey, const Access& access)
{
    const Prefab& prefab = survey.prefab();
    Findings findings;
    for (const Body& body : prefab.bodies) {
        std::vector<Quad> air;
        for (const ShapeId shape : body.shapes)
            if (body.role == Role::Barrier && survey.scene.blocks(shape))
                air.append_range(airOf(survey, access, prefab.shapes[shape]));
        if (air.empty())
            continue;
        double length = 0;
        for (const Quad& strip : air)
            length += glm::distance(strip.corners[0], strip.corners[1]);
        Finding& finding = findings.emplace_back(regionFinding(faults::invisibleWall, body.object, std::move(air)));
        finding.severity = Severity::Note;
        finding.isReached = true;
        finding.remark =
            formatted("It blocks {:.1f} m of air, with floor that the player reaches on both sides.", length);
        finding.message += ' ' + finding.remark;
        finding.fix = "Shorten the barrier, or show the player what stops it.";
    }
    return findings;
}

} // namespace pfb
