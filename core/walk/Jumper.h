#pragma once

#include "core/walk/Areas.h"

#include <unordered_set>

namespace pfb::walk {

/// Jumps from one border after another to the nearest targets of the areas round it, until each has been reached.
class Jumper {
public:
    Jumper(const FloorGraph& graph, const Areas& areas)
        : m_graph(graph), m_areas(areas), m_controller(graph.level(), graph.player())
    {
    }

    /// `targets` holds indices of the graph's borders. Only those whose feet are within `range` metres count.
    void jumpFrom(const Border& source, const CellIndex& targets, double range);
    /// Runs and jumps in every direction, as a player does who is stuck.
    void struggleFrom(const Border& source);

    std::vector<Link> moves;

private:
    struct Aim {
        std::uint32_t area;
        int quarter;
        double distance;
        const Border* border;
    };

    void findAims(const Border& source, const CellIndex& targets, double range);
    void keep(const Border& source, Move move, const Plan& aim, const Stance& end);

    const FloorGraph& m_graph;
    const Areas& m_areas;
    Controller m_controller;
    std::vector<Aim> m_aims;
    std::unordered_set<std::uint64_t> m_linked; ///< Pairs of areas.
};

} // namespace pfb::walk
