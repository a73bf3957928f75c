#include "core/walk/BorderProbe.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

void BorderProbe::tryAllWays(Border& border, const std::optional<Plan>& wayBack)
{
    const FloorGrid& grid = m_graph.grid();
    border.stance = m_graph.stanceOf(border.node, m_controller);
    const int links = border.node < grid.spotCount() ? grid.place(border.node).spot->links : 0;
    const Cell cell = grid.cellAt(planOf(border.stance.feet));
    for (int way = 0; way < std::ssize(allWays); ++way)
        if ((links & 1 << way) == 0 && !hasNodeOfRegion(border, cell + allWays[way]))
            tryWay(border, cell, way);
    if (wayBack)
        attempt(border, Move::Walk, *wayBack);
    if (border.drops == 0 &&
        glm::distance(planOf(border.stance.feet), planOf(border.stance.contact)) >= m_graph.player().radius / 4)
        attempt(border, Move::StepOff, {});
}

void BorderProbe::tryWay(Border& border, const Cell& cell, int way)
{
    const Player& player = m_graph.player();
    const Plan aim = m_graph.grid().middleOf(cell + allWays[way]);
    const Stance end = attempt(border, Move::Walk, aim);
    if (way >= std::ssize(sides))
        return;
    const std::optional<Touch> wall = m_obstacle;
    if (!end.isStanding() || end.contact.y < border.stance.contact.y - player.step - player.radius / 2) {
        border.drops |= static_cast<std::uint8_t>(1 << way);
    } else if (wall && glm::distance(planOf(end.feet), aim) > 0.01) {
        border.walls |= static_cast<std::uint8_t>(1 << way);
        border.wall = wall;
        // Jumps are otherwise aimed at floor, and what is low but steep has none on top.
        const bool mayBeCleared = wall->normal.y > 0.05 || wall->top <= border.stance.contact.y + player.jumpHeight;
        if (mayBeCleared && player.jumpHeight > 0 && !hasLedge(border, cell, allWays[way]))
            attempt(border, Move::Jump,
                    planOf(border.stance.feet) - glm::normalize(planOf(wall->normal)) * player.jumpDistance);
    }
}

Stance BorderProbe::attempt(const Border& border, Move move, const Plan& aim)
{
    const Stance end = m_controller.travel(border.stance, move, aim);
    m_obstacle = m_controller.obstacle();
    if (end.state == Stance::State::Lost)
        moves.push_back({border.node, outside, move, aim, end});
    if (!end.isStanding())
        return end;
    const FloorGrid& grid = m_graph.grid();
    const Cell cell = grid.cellAt(planOf(end.feet));
    const bool isLevel = std::abs(end.feet.y - border.stance.feet.y) <= m_graph.player().step;
    if (isLevel && (cell == grid.cellAt(planOf(border.stance.feet)) || hasNodeOfRegion(border, cell)))
        return end;

    const std::optional<NodeId> node = m_graph.nodeAt(end, m_controller);
    const auto isKnown = [&](const Link& other) { return other.from == border.node && other.to == node; };
    if (!node || (m_graph.regionOf(*node) != border.region &&
                  std::ranges::none_of(moves | std::views::reverse | std::views::take(allWays.size()), isKnown)))
        moves.push_back({border.node, node.value_or(outside), move, aim, end});
    return end;
}

bool BorderProbe::hasNodeOfRegion(const Border& border, const Cell& cell) const
{
    const FloorGrid& grid = m_graph.grid();
    bool isFound = false;
    if (border.node < grid.spotCount())
        grid.forEachIn(cell, [&](const FloorGrid::Place& place) {
            isFound =
                isFound || (grid.regionOf(place) == border.region &&
                            std::abs(grid.groundOf(*place.spot) - border.stance.contact.y) <= m_graph.player().step);
        });
    return isFound;
}

bool BorderProbe::hasLedge(const Border& border, const Cell& cell, const Cell& way) const
{
    bool isFound = false;
    for (int distance = 1; distance <= 3; ++distance)
        m_graph.grid().forEachIn(cell + way * distance, [&](const FloorGrid::Place& place) {
            const double rise = m_graph.grid().groundOf(*place.spot) - border.stance.contact.y;
            isFound = isFound || (rise > m_graph.player().step && rise <= m_graph.player().jumpHeight);
        });
    return isFound;
}

} // namespace pfb::walk
