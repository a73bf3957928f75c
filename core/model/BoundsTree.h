#pragma once

#include "core/model/Geometry.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pfb {

/// Finds the boxes near a place without looking at them all.
class BoundsTree {
public:
    BoundsTree() = default;
    /// Empty boxes are never found.
    explicit BoundsTree(const std::vector<Bounds>& boxes);

    /// Calls `visit` with the index of each box that touches `region`, until it returns true. Returns whether it did.
    template <typename Visit>
    bool findAny(const Bounds& region, Visit visit) const
    {
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool touches = node.bounds.touches(region);
            if (touches && node.size == 1 && visit(node.item))
                return true;
            at += touches ? 1 : node.size;
        }
        return false;
    }

private:
    /// In depth-first order, so that skipping a subtree is a jump ahead.
    struct Node {
        Bounds bounds;
        std::uint32_t size = 1; ///< Nodes in its subtree, itself included.
        std::uint32_t item = 0;
    };

    std::vector<Node> m_nodes;
};

} // namespace pfb
