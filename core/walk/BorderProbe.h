#pragma once

#include "core/walk/FloorGraph.h"

namespace pfb::walk {

/// Tries each way from one border after another, and collects the moves that lead to another region. Those that end at
/// no node are left leading `outside`, though they end standing.
class BorderProbe {
public:
    explicit BorderProbe(const FloorGraph& graph) : m_graph(graph), m_controller(graph.level(), graph.player()) {}

    /// Also fills in what the border has round it.
    void tryAllWays(Border& border, const std::optional<Plan>& wayBack);

    std::vector<Link> moves;

private:
    void tryWay(Border& border, const Cell& cell, int way);
    Stance attempt(const Border& border, Move move, const Plan& aim);
    bool hasNodeOfRegion(const Border& border, const Cell& cell) const;
    bool hasLedge(const Border& border, const Cell& cell, const Cell& way) const;

    const FloorGraph& m_graph;
    Controller m_controller;
    std::optional<Touch> m_obstacle; ///< Of the last attempt.
};

} // namespace pfb::walk
