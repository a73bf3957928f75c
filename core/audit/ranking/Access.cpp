#include "core/audit/ranking/Access.h"

#include "core/audit/ranking/Samples.h"

#include <algorithm>
#include <ranges>

namespace pfb {

using walk::planOf;
using walk::pointAt;

Access::Access(const walk::Survey& survey)
    : m_survey(survey), m_reach(survey.reach.value()), m_arm(walk::armLength(survey.player)),
      m_isOpen(m_reach.areas().count())
{
    const bool isGuessed = survey.startKind == walk::StartKind::LargestFloor;
    const std::vector<double> sizes = isGuessed ? m_reach.floorAreas() : std::vector<double>();
    std::vector<std::uint32_t> starts;
    for (std::uint32_t area = 0; area < m_isOpen.size(); ++area)
        if (m_reach.isAreaReached(area) || (isGuessed && sizes[area] >= walk::leastFloor))
            starts.push_back(area);
    m_isOpen = m_reach.areas().reachedFrom(std::move(starts));
}

Bounds Access::standsRound(const Bounds& box, bool isFloor) const
{
    const Player& player = m_survey.player;
    const double rise = std::max(player.step, player.jumpHeight) + (isFloor ? 0 : player.height);
    return {box.min - glm::dvec3(m_arm, rise + player.radius, m_arm),
            box.max + glm::dvec3(m_arm, isFloor ? player.step + player.radius : player.radius, m_arm)};
}

bool Access::mayTouch(const Bounds& box, bool isFloor) const
{
    return m_reach.graph().findNodeIn(standsRound(box, isFloor), [&](walk::NodeId node, const glm::dvec3&, double) {
        return isOpen(m_reach.graph().regionOf(node));
    });
}

std::optional<glm::dvec3> Access::standFor(const glm::dvec3& point, bool isFloor) const
{
    constexpr double clear = 0.05; // m
    const Player& player = m_survey.player;
    const double highest = std::max(player.step, player.jumpHeight) + (isFloor ? clear : player.height);
    std::optional<glm::dvec3> best;
    const auto distanceOf = [&](const glm::dvec3& feet) { return glm::distance(planOf(feet), planOf(point)); };
    m_reach.graph().findNodeIn(
        standsRound({point, point}, isFloor), [&](walk::NodeId node, const glm::dvec3& feet, double ground) {
            if (distanceOf(feet) > m_arm || point.y - ground > highest || !isOpen(m_reach.graph().regionOf(node)))
                return false;
            const glm::dvec3 hip = feet + worldUp * player.radius;
            const glm::dvec3 eye = pointAt(planOf(feet), std::max(point.y + (isFloor ? clear : 0), hip.y));
            const glm::dvec3 seen = isFloor ? point + worldUp * clear : glm::mix(point, eye, 0.1);
            if ((eye == hip || m_survey.level.isClearBetween(hip, eye)) &&
                (eye == seen || m_survey.level.isClearBetween(eye, seen)))
                best = pointAt(planOf(feet), ground);
            return best.has_value();
        });
    return best;
}

bool Access::landsOn(const Finding& floor) const
{
    constexpr std::size_t mostEdges = 200;
    constexpr std::size_t mostJumps = 16;
    constexpr double deepestFall = 20; // m
    const Player& player = m_survey.player;
    const Bounds bounds = floor.bounds();
    const auto carries = [&](const glm::dvec3& from, const Bounds& to) {
        const glm::dvec3 nearest = glm::clamp(from, to.min, to.max);
        return glm::distance(planOf(from), planOf(nearest)) <= walk::jumpReach(player, to.min.y - from.y);
    };
    std::vector<std::pair<double, const walk::Border*>> edges;
    m_reach.graph().borderIndex().forEachNear(
        planOf(bounds.centre()), largest(bounds.size()) / 2 + walk::jumpReach(player, -deepestFall),
        [&](std::uint32_t index) {
            const walk::Border& border = m_reach.graph().borders()[index];
            const glm::dvec3& from = border.stance.contact;
            if ((border.hasDrop || (border.wall && border.wall->top <= from.y + player.jumpHeight)) &&
                isOpen(border.region) && carries(from, bounds))
                edges.emplace_back(bounds.distanceTo({from, from}), &border);
        });
    std::ranges::stable_sort(edges, {}, [](const auto& edge) { return edge.first; });

    walk::Controller controller(m_survey.level, player);
    std::size_t jumps = 0;
    for (const walk::Border* edge :
         edges | std::views::values | std::views::stride(std::ssize(edges) / mostEdges + 1)) {
        const glm::dvec3 aim = nearestPointOn(floor.surface, edge->stance.contact).position;
        if (!carries(edge->stance.contact, {aim, aim}))
            continue;
        std::vector<glm::dvec3> trace;
        const walk::Stance end = controller.travel(
            edge->stance, player.jumpHeight > 0 ? walk::Move::Jump : walk::Move::Walk, planOf(aim), &trace);
        const auto isOver = [&](const glm::dvec3& feet) {
            return feet.y >= aim.y - player.radius / 2 && glm::distance(planOf(feet), planOf(aim)) <= player.radius;
        };
        if (std::ranges::any_of(trace, isOver) && (!end.isStanding() || end.feet.y <= aim.y + player.step))
            return true;
        if (++jumps == mostJumps)
            break;
    }
    return false;
}

} // namespace pfb
