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

void Jumper::jumpFrom(const Border& source, double range)
{
    const std::uint32_t own = m_areas.ofRegion[source.region];
    findAims(source, own, range);
    for (const Aim& aim : m_aims) {
        // A low ceiling may allow no more than to run off the edge.
        for (const Move move : {Move::Jump, Move::Walk})
            if (!m_linked.contains(pairOf(own, aim.area)) &&
                (move == Move::Jump ? m_graph.player().jumpHeight > 0 : source.hasDrop))
                attempt(source, move, planOf(aim.border->stance.feet));
    }
}

void Jumper::findAims(const Border& source, std::uint32_t own, double range)
{
    const Player& player = m_graph.player();
    const glm::dvec3& from = source.stance.contact;
    const Plan feet = planOf(source.stance.feet);
    const double deepest = source.hasDrop ? std::min(from.y - m_graph.level().bottom(), deepestAim) : player.step;
    m_aims.clear();
    std::uint32_t linked = own; // Neighbours mostly share their area, so this saves most of the searches.
    m_targets.forEachNear(feet, std::min(jumpReach(player, -deepest) + 2 * player.radius, range),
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

void Jumper::attempt(const Border& source, Move move, const Plan& aim)
{
    const Stance end = m_controller.travel(source.stance, move, aim);
    if (!end.isStanding() || glm::distance(planOf(end.feet), aim) > 2 * m_graph.player().radius)
        return;
    const std::optional<NodeId> node = m_graph.nodeAt(end, m_controller);
    const std::uint32_t region = node ? m_graph.regionOf(*node) : source.region;
    const std::uint32_t own = m_areas.ofRegion[source.region];
    if (!node || (m_areas.ofRegion[region] != own && m_linked.insert(pairOf(own, m_areas.ofRegion[region])).second))
        moves.push_back({source.node, node.value_or(outside), move, aim, end, source.region, region});
}

} // namespace pfb::walk
