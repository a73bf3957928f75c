#pragma once

#include "core/walk/FloorGrid.h"

namespace pfb::walk {

/// Finds numbered things by where they lie on a grid, which must outlive it.
class CellIndex {
public:
    explicit CellIndex(const FloorGrid& grid) : m_grid(grid) {}

    void add(const Plan& point, std::uint32_t id) { m_blocks[blockAt(point)].push_back(id); }
    bool isEmpty() const { return m_blocks.empty(); }

    /// Visits each within a distance of a point, and some further off.
    template <typename Visit>
    void forEachNear(const Plan& point, double distance, Visit visit) const
    {
        const Cell first = blockAt(point - distance);
        const Cell last = blockAt(point + distance);
        for (int z = first.y; z <= last.y; ++z)
            for (int x = first.x; x <= last.x; ++x)
                if (const auto block = m_blocks.find({x, z}); block != m_blocks.end())
                    for (const std::uint32_t id : block->second)
                        visit(id);
    }

private:
    /// A block is 8 cells wide.
    Cell blockAt(const Plan& point) const { return m_grid.cellAt(point) >> 3; }

    const FloorGrid& m_grid;
    std::unordered_map<Cell, std::vector<std::uint32_t>, CellHash> m_blocks;
};

} // namespace pfb::walk
