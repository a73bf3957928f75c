#pragma once

#include "core/walk/Areas.h"

#include <unordered_set>

namespace pfb::walk {

/// Jumps from one border after another to the nearest targets of the areas round it, until each has been reached.
class Jumper {
public:
    /// `targets` holds indices of the graph's borders.
    Jumper(const FloorGraph& graph, const Areas& areas, const CellIndex& targets)
        : m_graph(graph), m_areas(areas), m_targets(targets), m_controller(graph.level(), graph.player())
    {
    }

    /// Only to those whose feet are within `range` metres.
    void jumpFrom(const Border& source, double range);

    std::vector<Link> moves;

private:
    struct Aim {
        std::uint32_t area;
        int quarter;
        double distance;
        const Border* border;
    };

    void findAims(const Border& source, std::uint32_t own, double range);
    void attempt(const Border& source, Move move, const Plan& aim);

    const FloorGraph& m_graph;
    const Areas& m_areas;
    const CellIndex& m_targets;
    Controller m_controller;
    std::vector<Aim> m_aims;
    std::unordered_set<std::uint64_t> m_linked; ///< Pairs of areas.
};

} // namespace pfb::walk
