#pragma once

#include "core/walk/Level.h"

#include <unordered_map>

namespace pfb::walk {

/// Keeps a level's pieces round the places that a player has lately been. Each thread needs its own.
class PieceCache {
public:
    PieceCache(const Level& level, const Player& player);

    /// Those that touch a region, among others. They last until the next call.
    std::span<const Piece> near(const Bounds& region)
    {
        return m_last && m_last->covers(region) ? m_last->pieces : find(region);
    }

private:
    struct Block {
        Bounds bounds;
        std::vector<Piece> pieces;

        bool covers(const Bounds& region) const
        {
            return glm::min(bounds.min, region.min) == bounds.min && glm::max(bounds.max, region.max) == bounds.max;
        }
    };

    const std::vector<Piece>& find(const Bounds& region);

    const Level& m_level;
    glm::dvec3 m_blockSize;
    glm::dvec3 m_margin; ///< Enough for a look round from anywhere in the block.
    std::unordered_map<std::uint64_t, Block> m_blocks;
    std::size_t m_pieceCount = 0;
    Block m_large; ///< For a region that no block covers, such as that of a long fall.
    const Block* m_last = nullptr;
    std::vector<Piece> m_gathered;
};

} // namespace pfb::walk
