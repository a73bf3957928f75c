#pragma once

#include "core/walk/FloorGrid.h"

namespace pfb::walk {

/// Finds the spots of one tile after another. For each cell it works out exactly at which heights the capsule would be
/// in something; it can stand on top of those stretches.
class TileSampler {
public:
    TileSampler(const Level& level, const Player& player, double base);

    void sample(FloorGrid::Tile& tile);

private:
    /// Heights of the feet.
    struct Blocked {
        double low = 0;
        Footing top;
    };

    void add(const Piece& piece, const Cell& first);
    Spot spotOn(const Footing& footing, const Plan& middle) const;
    Plan middleOf(const Cell& cell) const { return (Plan(cell) + 0.5) * m_cellWidth; }

    const Level& m_level;
    Stature m_stature;
    double m_cellWidth;
    double m_base;
    std::vector<Piece> m_pieces;
    std::vector<Spot> m_spots;
    std::vector<std::vector<Blocked>> m_columns; ///< Each apart from the others, the lowest first.
};

} // namespace pfb::walk
