#include "core/walk/FloorGraph.h"

#include "core/walk/BorderProbe.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

constexpr std::size_t bordersPerTask = 256;
constexpr int mostNodesPerPlace = 3;

} // namespace

FloorGraph::FloorGraph(const Level& level, const Player& player, const TaskControl& control)
    : m_level(level), m_player(player), m_stop(control.stop), m_grid(level, player, control)
{
    addGridBorders();
    control.report(0.7);
    tryNewBorders();
    control.report(0.85);
}

void FloorGraph::addGridBorders()
{
    const auto byTile = parallelMap(m_grid.tiles(), [&](const FloorGrid::Tile& tile) {
        std::vector<const Spot*> spots;
        for (const Spot& spot : tile.spots)
            if (!spot.isInner())
                spots.push_back(&spot);
        return spots;
    });
    // Room for those that the controller finds too. What stays unused takes no memory.
    const auto count = static_cast<std::size_t>(std::ranges::distance(byTile | std::views::join));
    m_borders.reserve(2 * count);
    m_links.reserve(2 * count);
    for (const auto& [tile, spots] : std::views::zip(m_grid.tiles(), byTile))
        for (const Spot* spot : spots)
            addBorder({tile.idOf(*spot), m_grid.regionOf({&tile, spot}), {m_grid.feetOf({&tile, spot})}});
}

void FloorGraph::addBorder(const Border& border)
{
    m_borderIndex.add(planOf(border.stance.feet), nextId(m_borders));
    m_borders.push_back(border);
}

glm::dvec3 FloorGraph::feetOf(NodeId node) const
{
    return node < m_grid.spotCount() ? m_grid.feetOf(m_grid.place(node)) : m_extras[node - m_grid.spotCount()].feet;
}

Stance FloorGraph::stanceOf(NodeId node, Controller& controller) const
{
    if (node >= m_grid.spotCount())
        return m_extras[node - m_grid.spotCount()];
    constexpr double rounding = 0.005; // m
    const glm::dvec3 feet = feetOf(node);
    return controller.standAt(feet + worldUp * rounding, 2 * rounding).value_or(Stance{feet, feet});
}

std::uint32_t FloorGraph::regionOf(NodeId node) const
{
    return node < m_grid.spotCount() ? m_grid.regionOf(m_grid.place(node))
                                     : m_grid.regionCount() + node - m_grid.spotCount();
}

bool FloorGraph::findNodeIn(const Bounds& box, std::function_ref<bool(NodeId, const glm::dvec3&, double)> visit) const
{
    const Cell first = m_grid.cellAt(planOf(box.min));
    const Cell last = m_grid.cellAt(planOf(box.max));
    bool isFound = false;
    const auto search = [&](const Cell& from, const Cell& to) {
        for (int z = from.y; z <= to.y && !isFound; ++z)
            for (int x = from.x; x <= to.x && !isFound; ++x)
                forEachNodeIn({x, z}, [&](NodeId node, const glm::dvec3& feet, double ground) {
                    isFound = isFound || (box.touches({feet, feet}) && visit(node, feet, ground));
                });
        return isFound;
    };
    const Plan cells = Plan(last) - Plan(first) + 1.0;
    if (cells.x * cells.y < static_cast<double>(m_grid.tiles().size()) * tileWidth)
        return search(first, last);
    return std::ranges::any_of(m_grid.tiles(), [&](const FloorGrid::Tile& tile) {
        return search(glm::max(first, tile.first), glm::min(last, tile.first + tileWidth - 1));
    });
}

std::optional<NodeId> FloorGraph::nodeAt(const Stance& stance, Controller& controller) const
{
    std::optional<NodeId> found;
    forEachNodeIn(m_grid.cellAt(planOf(stance.feet)), [&](NodeId node, const glm::dvec3& feet, double) {
        if (!found && std::abs(feet.y - stance.feet.y) < m_player.height / 2 && controller.walksTo(stance, feet))
            found = node;
    });
    return found;
}

std::optional<NodeId> FloorGraph::nodeFor(const Stance& stance, Controller& controller)
{
    if (const std::optional<NodeId> known = nodeAt(stance, controller))
        return known;
    const Cell cell = m_grid.cellAt(planOf(stance.feet));
    int crowd = 0;
    forEachNodeIn(cell, [&](NodeId, const glm::dvec3& feet, double) {
        crowd += std::abs(feet.y - stance.feet.y) < m_player.height / 2 ? 1 : 0;
    });
    if (crowd >= mostNodesPerPlace || !m_grid.tileAt(cell))
        return std::nullopt;
    const NodeId node = nodeCount();
    addBorder({node, regionCount(), stance});
    m_extras.push_back(stance);
    m_waysBack.emplace_back();
    m_extrasByCell.emplace(cell, node);
    return node;
}

void FloorGraph::keep(std::vector<Link> moves)
{
    Controller controller(m_level, m_player);
    for (Link& move : moves) {
        if (move.to == outside && move.end.isStanding()) {
            const NodeId next = nodeCount();
            const std::optional<NodeId> node = nodeFor(move.end, controller);
            if (!node || node == move.from)
                continue;
            move.to = *node;
            move.toRegion = regionOf(*node);
            if (node == next)
                m_waysBack.back() = planOf(feetOf(move.from));
        }
        m_links.push_back(move);
    }
}

std::optional<Plan> FloorGraph::wayBackFrom(NodeId node) const
{
    return node < m_grid.spotCount() ? std::nullopt : m_waysBack[node - m_grid.spotCount()];
}

void FloorGraph::tryNewBorders()
{
    while (m_bordersTried < m_borders.size() && !m_stop.stop_requested()) {
        const std::size_t first = std::exchange(m_bordersTried, m_borders.size());
        std::vector<std::vector<Link>> found((m_bordersTried - first + bordersPerTask - 1) / bordersPerTask);
        parallelFor(found.size(), [&](std::size_t task) {
            BorderProbe probe(*this);
            const std::size_t begin = first + task * bordersPerTask;
            for (std::size_t index = begin;
                 index < std::min(begin + bordersPerTask, m_bordersTried) && !m_stop.stop_requested(); ++index)
                probe.tryAllWays(m_borders[index], wayBackFrom(m_borders[index].node));
            found[task] = std::move(probe.moves);
        });
        for (std::vector<Link>& moves : found)
            keep(std::move(moves));
    }
}

void FloorGraph::add(std::vector<Link> moves)
{
    keep(std::move(moves));
    tryNewBorders();
}

std::optional<NodeId> FloorGraph::addStart(const Stance& stance)
{
    Controller controller(m_level, m_player);
    const std::optional<NodeId> node = nodeFor(stance, controller);
    tryNewBorders();
    return node;
}

} // namespace pfb::walk
