#pragma once

#include "core/tasks/Parallel.h"
#include "core/walk/Sweeper.h"

#include <bit>
#include <unordered_map>

namespace pfb::walk {

using SpotId = std::uint32_t;
using Cell = glm::ivec2;

/// In cells.
constexpr int tileWidth = 16;

/// The four ways to a neighbouring cell. Bit i of a mask stands for way i, and way i ^ 1 leads back.
inline constexpr std::array<Cell, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Those, and then the diagonals.
inline constexpr std::array<Cell, 8> allWays{
    {sides[0], sides[1], sides[2], sides[3], {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

struct CellHash {
    std::size_t operator()(const Cell& cell) const
    {
        return std::bit_cast<std::uint64_t>(cell) * 0x9e3779b97f4a7c15 >> 16;
    }
};

/// A place where the player can stand on the middle of a cell. Heights are from the grid's base.
struct Spot {
    float feet = 0;
    float ground = 0;          ///< Of the surface that it stands on, beneath its middle.
    glm::i8vec2 gradient{0};   ///< Of that surface, in hundredths; -128 if it is too steep for that.
    glm::i8vec2 hold{0};       ///< Towards the edge that it hangs on, in hundredths of its radius.
    std::uint8_t overhang = 0; ///< How far it hangs over an edge, in 255ths of its radius.
    std::uint8_t headroom = 0; ///< Centimetres; 255 for more.
    std::uint8_t cell = 0;     ///< Within its tile.
    std::uint8_t fits = 0;     ///< The ways in which a spot lies within a step.
    std::uint8_t links = 0;    ///< Those of them that are surely open.
    std::uint8_t clear = 0;    ///< The ways in which nothing stands at its height.
    std::uint16_t patch = 0;   ///< Within its tile, equal for spots that links join.

    /// Whether feet at a height are in the free space over it.
    bool hasAbove(float height) const { return feet <= height && 100 * (height - feet) < static_cast<float>(headroom); }
    /// Over any hole that swallows the player, some spot hangs further than this.
    bool isInner() const { return links == 0xf && overhang < 64; }
};

/// Every storey of a level, sampled in cells as wide as the player's radius. At that spacing no obstacle can hide
/// between the cells, so spots whose neighbours are all free are joined without a test. All else is the FloorGraph's.
class FloorGrid {
public:
    /// A level with more is not sampled.
    static constexpr std::size_t mostCells = 100'000'000;

    struct Tile {
        Cell first{0};
        SpotId firstSpot = 0;
        std::uint32_t firstPatch = 0;
        std::uint32_t patchCount = 0;
        std::vector<Spot> spots;                                       ///< By cell, the lowest first.
        std::array<std::uint32_t, tileWidth * tileWidth + 1> starts{}; ///< Of each cell's spots.
        std::array<const Tile*, sides.size()> neighbours{};

        Cell cellOf(const Spot& spot) const { return first + Cell(spot.cell % tileWidth, spot.cell / tileWidth); }
        std::span<const Spot> column(int cell) const
        {
            return {spots.data() + starts[cell], spots.data() + starts[cell + 1]};
        }
        SpotId idOf(const Spot& spot) const { return firstSpot + static_cast<SpotId>(&spot - spots.data()); }
    };

    /// A spot with its tile.
    struct Place {
        const Tile* tile = nullptr;
        const Spot* spot = nullptr;

        explicit operator bool() const { return spot != nullptr; }
        SpotId id() const { return tile->idOf(*spot); }
        Cell cell() const { return tile->cellOf(*spot); }
    };

    /// Throws std::length_error for a level past the limit.
    FloorGrid(const Level& level, const Player& player, const TaskControl& control);
    FloorGrid(const FloorGrid&) = delete;
    FloorGrid& operator=(const FloorGrid&) = delete;

    double cellWidth() const { return m_cellWidth; }
    Cell cellAt(const Plan& point) const { return glm::floor(glm::clamp(point / m_cellWidth, -1e9, 1e9)); }
    Plan middleOf(const Cell& cell) const { return (Plan(cell) + 0.5) * m_cellWidth; }

    const std::vector<Tile>& tiles() const { return m_tiles; }
    /// Null where there is nothing at all.
    const Tile* tileAt(const Cell& cell) const;
    SpotId spotCount() const { return m_spotCount; }
    Place place(SpotId id) const;

    glm::dvec3 feetOf(const Place& place) const { return pointAt(middleOf(place.cell()), m_base + place.spot->feet); }
    float levelOf(double height) const { return static_cast<float>(height - m_base); }
    double groundOf(const Spot& spot) const { return m_base + spot.ground; }

    /// The spot that lies within a step in one of the four ways, if there is one.
    Place neighbour(const Place& place, int side) const;

    /// Spots that links join have the same region.
    std::uint32_t regionOf(const Place& place) const { return m_regions[place.tile->firstPatch + place.spot->patch]; }
    std::uint32_t regionCount() const { return m_regionCount; }

    /// `near` saves the search for the tile, if the cell is in it.
    template <typename Visit>
    void forEachIn(const Cell& cell, Visit visit, const Tile* near = nullptr) const
    {
        if (const Tile* tile = near && near->first == firstCellOfTile(cell) ? near : tileAt(cell))
            for (const Spot& spot : tile->column(indexIn(*tile, cell)))
                visit(Place{tile, &spot});
    }

private:
    static Cell firstCellOfTile(const Cell& cell) { return cell & ~(tileWidth - 1); }
    static int indexIn(const Tile& tile, const Cell& cell)
    {
        return cell.x - tile.first.x + (cell.y - tile.first.y) * tileWidth;
    }

    void layTiles(const Level& level);
    static std::pair<const Tile*, std::span<const Spot>> columnBeside(const Place& place, int side);
    bool isWithinStep(const Spot& a, const Spot& b, int side) const;
    void lookRound(Tile& tile) const;
    bool isSurelyOpen(const Place& from, const Place& to, int side) const;
    void link(Tile& tile) const;
    void joinPatches();

    double m_cellWidth;
    double m_base = 0;
    float m_step;
    float m_steepestRise; ///< From one cell to the next.
    std::vector<Tile> m_tiles;
    std::unordered_map<Cell, std::uint32_t, CellHash> m_tileIndex;
    SpotId m_spotCount = 0;
    std::vector<std::uint32_t> m_regions; ///< Of each patch.
    std::uint32_t m_regionCount = 0;
};

} // namespace pfb::walk
