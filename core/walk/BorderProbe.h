#pragma once

#include "core/walk/FloorGraph.h"

namespace pfb::walk {

/// Tries the ways from one border after another, and collects the moves that lead to another region. Those that end at
/// no node are left leading `outside`, though they end standing.
class BorderProbe {
public:
    explicit BorderProbe(const FloorGraph& graph)
        : m_graph(graph), m_grid(graph.grid()), m_player(graph.player()), m_controller(graph.level(), graph.player())
    {
    }

    /// Also fills in what the border has round it.
    void tryAllWays(Border& border, const std::optional<Plan>& wayBack);

    std::vector<Link> moves;

private:
    /// The spot of a cell that the player would come to, as far as the grid can tell.
    struct Landing {
        std::uint32_t region;
        bool isDrop;
    };

    /// How a way turned out. Only at an `Uneven` one may the floor go on where the grid has no spot.
    enum class Way { Level, Walled, Uneven };

    Way tryWay(Border& border, const Cell& way);
    void walkTowards(Border& border, const Cell& way);
    void tryThroats(Border& border);
    void tryStepOff(const Border& border);
    void meetWall(Border& border, const Cell& way, const Touch& wall);
    void meetDrop(Border& border, const Cell& way) const;
    Stance attempt(const Border& border, Move move, const Plan& aim);

    std::optional<Landing> landingIn(const Border& border, const Cell& cell) const;
    bool hasLedge(const Border& border, const Cell& way) const;
    bool isKnown(const Border& border, std::uint32_t region) const;

    const FloorGraph& m_graph;
    const FloorGrid& m_grid;
    const Player& m_player;
    Controller m_controller;
    std::optional<Touch> m_obstacle; ///< Of the last attempt.
    Cell m_cell{0};                  ///< Of the present border.
    const FloorGrid::Tile* m_tile = nullptr;
    std::vector<Plan> m_throats;
    std::vector<Plan> m_origins; ///< Of each move.
};

} // namespace pfb::walk
