#pragma once

#include "core/walk/FloorGraph.h"

namespace pfb::walk {

/// The regions of a graph, gathered into areas within which the player gets from anywhere to anywhere.
struct Areas {
    Areas() = default;
    explicit Areas(const FloorGraph& graph);

    std::vector<std::uint32_t> ofRegion;
    std::vector<std::vector<std::uint32_t>> next; ///< For each area, the others that a move leads to.
    std::vector<bool> leaks;                      ///< For each, whether a move leads out of the level.

    std::size_t count() const { return next.size(); }
    /// For each area, whether moves lead to it from one of these.
    std::vector<bool> reachedFrom(std::vector<std::uint32_t> starts) const;
};

} // namespace pfb::walk
