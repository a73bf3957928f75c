#pragma once

#include "core/walk/CellIndex.h"
#include "core/walk/Controller.h"

namespace pfb::walk {

/// A spot of the grid, or after those, a place between its spots where the controller came to stand.
using NodeId = std::uint32_t;
/// Where a fall out of the level leads.
constexpr NodeId outside = std::numeric_limits<NodeId>::max();

/// How far from a node the player touches things. A node may lie most of a cell, which is one radius wide, short of
/// where the player can stand.
inline double armLength(const Player& player)
{
    return 1.75 * player.radius;
}

/// A move that the controller has made. If it ends beside its node, a walk to that follows.
struct Link {
    NodeId from = 0;
    NodeId to = outside;
    Move move = Move::Walk;
    Plan aim{0};
    Stance end;
    std::uint32_t fromRegion = 0;
    std::uint32_t toRegion = 0;
};

/// A node at which the floor is not simply open all round.
struct Border {
    NodeId node = 0;
    std::uint32_t region = 0;
    Stance stance;
    std::optional<Touch> wall; ///< Something that stops the player there.
    float margin = 0;          ///< m² by which the floor, up to its walls and edges, exceeds its cell.
    bool hasDrop = false;
    bool mayHaveOpening = true; ///< False where all that stops it is wall from side to side and down to the floor.
};

/// Where a player can stand, and how it gets from place to place. The grid joins open floor; along its borders the
/// controller itself tries each way, so doorways and edges are right to the millimetre at any angle.
class FloorGraph {
public:
    /// Throws std::length_error for a level past the limits. The level must outlive it.
    FloorGraph(const Level& level, const Player& player, const TaskControl& control);

    const Level& level() const { return m_level; }
    const Player& player() const { return m_player; }
    const FloorGrid& grid() const { return m_grid; }
    const std::vector<Link>& links() const { return m_links; }
    const std::vector<Border>& borders() const { return m_borders; }
    const CellIndex& borderIndex() const { return m_borderIndex; }

    NodeId nodeCount() const { return m_grid.spotCount() + nextId(m_extras); }
    glm::dvec3 feetOf(NodeId node) const;
    Stance stanceOf(NodeId node, Controller& controller) const;

    /// The grid's regions, and then one for each other node.
    std::uint32_t regionCount() const { return m_grid.regionCount() + nextId(m_extras); }
    std::uint32_t regionOf(NodeId node) const;

    /// Calls `visit` with each node in a cell, its feet, and the height of what it stands on.
    template <typename Visit>
    void forEachNodeIn(const Cell& cell, Visit visit) const
    {
        m_grid.forEachIn(cell, [&](const FloorGrid::Place& place) {
            visit(place.id(), m_grid.feetOf(place), m_grid.groundOf(*place.spot));
        });
        for (auto [extra, end] = m_extrasByCell.equal_range(cell); extra != end; ++extra) {
            const Stance& stance = m_extras[extra->second - m_grid.spotCount()];
            visit(extra->second, stance.feet, stance.contact.y);
        }
    }

    /// Likewise for those whose feet are in a box, until `visit` returns true. Returns whether it did.
    bool findNodeIn(const Bounds& box, std::function_ref<bool(NodeId, const glm::dvec3&, double)> visit) const;

    /// The node that the player walks to from a stance, in the same cell.
    std::optional<NodeId> nodeAt(const Stance& stance, Controller& controller) const;

    /// Adds moves, each of which must end standing or lost. Those that end at no node make one, from which all ways are
    /// tried in turn.
    void add(std::vector<Link> moves);
    /// Likewise for a place to start from.
    std::optional<NodeId> addStart(const Stance& stance);

private:
    void addGridBorders();
    void addBorder(const Border& border);
    /// Nothing if its cell is crowded, or off the grid.
    std::optional<NodeId> nodeFor(const Stance& stance, Controller& controller);
    void keep(std::vector<Link> moves);
    std::optional<Plan> wayBackFrom(NodeId node) const;
    void tryNewBorders();

    const Level& m_level;
    Player m_player;
    std::stop_token m_stop;
    FloorGrid m_grid;
    std::vector<Stance> m_extras;
    std::vector<std::optional<Plan>> m_waysBack; ///< For each of the former, whence the controller came.
    std::unordered_multimap<Cell, NodeId, CellHash> m_extrasByCell;
    std::vector<Link> m_links;
    std::vector<Border> m_borders;
    CellIndex m_borderIndex{m_grid};
    std::size_t m_bordersTried = 0;
};

} // namespace pfb::walk
