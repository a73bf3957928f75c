#include "core/walk/PieceCache.h"

namespace pfb::walk {

PieceCache::PieceCache(const Level& level, const Player& player)
    : m_level(level), m_blockSize(pointAt(Plan(4 * player.radius), 2 * player.height)),
      m_margin(pointAt(Plan(2.55 * player.radius), 0.6 * player.height))
{
}

const std::vector<Piece>& PieceCache::find(const Bounds& region)
{
    constexpr std::size_t mostPieces = 50'000;
    const glm::dvec3 corner = glm::floor(region.centre() / m_blockSize);
    const Bounds bounds{corner * m_blockSize - m_margin, (corner + 1.0) * m_blockSize + m_margin};
    if (!Block{bounds}.covers(region)) {
        if (!m_large.covers(region))
            m_level.gather(m_large.bounds = region, m_large.pieces);
        return m_large.pieces;
    }

    if (m_pieceCount > mostPieces) {
        m_blocks.clear();
        m_pieceCount = 0;
    }
    const glm::i64vec3 index = glm::clamp(corner, -1e9, 1e9);
    Block& block = m_blocks[static_cast<std::uint64_t>(index.x) ^ static_cast<std::uint64_t>(index.z) << 24 ^
                            static_cast<std::uint64_t>(index.y) << 48];
    if (!block.covers(region)) {
        m_level.gather(bounds, m_gathered);
        block = {bounds, m_gathered};
        m_pieceCount += m_gathered.size() + 1;
    }
    m_last = &block;
    return block.pieces;
}

} // namespace pfb::walk
