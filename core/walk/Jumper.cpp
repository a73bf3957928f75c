#include "core/walk/Jumper.h"

#include <algorithm>

namespace pfb::walk {

namespace {

/// Metres. Jumps are aimed as far as one carries with a fall of this depth.
constexpr double deepestAim = 20;

std::uint64_t pairOf(std::uint32_t from, std::uint32_t to)
{
    return std::uint64_t{from} << 32 | to;
}

} // namespace

void Jumper::jumpFrom(const Border& source, const CellIndex& targets, double range)
{
    const std::uint32_t own = m_areas.ofRegion[source.region];
    findAims(source, targets, range);
    for (const Aim& aim : m_aims) {
        // A low ceiling may allow no more than to run off the edge.
        for (const Move move : {Move::Jump, Move::Walk}) {
            if (m_linked.contains(pairOf(own, aim.area)) ||
                !(move == Move::Jump ? m_graph.player().jumpHeight > 0 : source.hasDrop))
                continue;
            const Plan point = planOf(aim.border->stance.feet);
            const Stance end = m_controller.travel(source.stance, move, point);
            if (end.isStanding() && glm::distance(planOf(end.feet), point) <= 2 * m_graph.player().radius)
                keep(source, move, point, end);
        }
    }
}

void Jumper::struggleFrom(const Border& source)
{
    constexpr int directions = 24;
    const double distance = std::max(m_graph.player().jumpDistance, 4 * m_graph.player().radius);
    for (int index = 0; index < directions; ++index) {
        const double angle = glm::two_pi<double>() * index / directions;
        const Plan aim = planOf(source.stance.feet) + Plan(std::cos(angle), std::sin(angle)) * distance;
        for (const Move move : {Move::Push, Move::Jump})
            if (const Stance end = m_controller.travel(source.stance, move, aim);
                end.isStanding() || end.state == Stance::State::Lost)
                keep(source, move, aim, end);
    }
}

void Jumper::findAims(const Border& source, const CellIndex& targets, double range)
{
    const std::uint32_t own = m_areas.ofRegion[source.region];
    const Player& player = m_graph.player();
    const glm::dvec3& from = source.stance.contact;
    const Plan feet = planOf(source.stance.feet);
    const double deepest = source.hasDrop ? std::min(from.y - m_graph.level().bottom(), deepestAim) : player.step;
    m_aims.clear();
    std::uint32_t linked = own; // Neighbours mostly share their area, so this saves most of the searches.
    targets.forEachNear(feet, std::min(jumpReach(player, -deepest) + 2 * player.radius, range),
                        [&](std::uint32_t index) {
                            const Border& target = m_graph.borders()[index];
                            const std::uint32_t area = m_areas.ofRegion[target.region];
                            const Plan shift = planOf(target.stance.feet) - feet;
                            const glm::dvec3 way = target.stance.contact - from;
                            if (area == own || area == linked || glm::dot(shift, shift) > range * range ||
                                way.y > player.jumpHeight + 0.01)
                                return;
                            if (m_linked.contains(pairOf(own, area))) {
                                linked = area;
                                return;
                            }
                            const double distance = glm::length(planOf(way));
                            if (distance > jumpReach(player, std::min(way.y, player.jumpHeight)) + player.radius)
                                return;
                            const int quarter = (way.x > way.z ? 1 : 0) + (way.x > -way.z ? 2 : 0);
                            const auto known = std::ranges::find_if(
                                m_aims, [&](const Aim& aim) { return aim.area == area && aim.quarter == quarter; });
                            if (known == m_aims.end())
                                m_aims.push_back({area, quarter, distance, &target});
                            else if (distance < known->distance)
                                *known = {area, quarter, distance, &target};
                        });
    std::ranges::sort(m_aims, {}, &Aim::distance);
}

void Jumper::keep(const Border& source, Move move, const Plan& aim, const Stance& end)
{
    const std::optional<NodeId> node = end.isStanding() ? m_graph.nodeAt(end, m_controller) : std::nullopt;
    const std::uint32_t region = node ? m_graph.regionOf(*node) : source.region;
    const std::uint32_t own = m_areas.ofRegion[source.region];
    if (!node || (m_areas.ofRegion[region] != own && m_linked.insert(pairOf(own, m_areas.ofRegion[region])).second))
        moves.push_back({source.node, node.value_or(outside), move, aim, end, source.region, region});
}

} // namespace pfb::walk
