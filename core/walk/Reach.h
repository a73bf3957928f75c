#pragma once

#include "core/walk/Jumper.h"

namespace pfb::walk {

/// All that a player gets to from its starts, by walking, falling and jumping.
class Reach {
public:
    /// Throws std::length_error for a level past the limits. The level must outlive it.
    Reach(const Level& level, const Player& player, const TaskControl& control = {});

    /// Call it once. Each stance must be standing.
    void explore(const std::vector<Stance>& starts);

    const FloorGraph& graph() const { return m_graph; }
    const Areas& areas() const { return m_areas; }
    const std::vector<NodeId>& starts() const { return m_starts; }

    std::uint32_t areaOf(NodeId node) const { return m_areas.ofRegion[m_graph.regionOf(node)]; }
    bool isAreaReached(std::uint32_t area) const { return m_isReached[area]; }
    bool isRegionReached(std::uint32_t region) const { return m_isReached[m_areas.ofRegion[region]]; }
    bool isReached(NodeId node) const { return m_isReached[areaOf(node)]; }

    /// Whether it is reached, has no start, and can be left in no way.
    bool isDeadEnd(std::uint32_t area) const;

    /// Square metres of floor in each area, up to its walls and edges.
    std::vector<double> floorAreas() const;

    /// Whether the player stands with its feet at some place in a box for which `suits` holds. That also gets the
    /// height of the ground there.
    bool standsIn(const Bounds& box, std::function_ref<bool(const glm::dvec3&, double)> suits) const;

private:
    struct Round {
        double range;               ///< Metres.
        std::vector<bool> wasTried; ///< For each border.
    };

    void update();
    std::vector<const Border*> takeSources(std::vector<bool>& wasTried,
                                           std::function_ref<bool(std::uint32_t)> isSource) const;
    // These return whether any move led somewhere.
    bool addMoves(const std::vector<const Border*>& sources, std::function_ref<void(Jumper&, const Border&)> tryFrom);
    bool jumpFrom(Round& round, std::function_ref<bool(std::uint32_t)> isSource,
                  std::function_ref<bool(std::uint32_t)> isTarget);
    bool struggle(std::vector<bool>& wasTried);

    std::stop_token m_stop;
    FloorGraph m_graph;
    Areas m_areas;
    std::vector<NodeId> m_starts;
    std::vector<bool> m_isReached;
    std::vector<bool> m_hasStart;
};

} // namespace pfb::walk
