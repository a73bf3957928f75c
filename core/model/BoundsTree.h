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

    /// Calls `visit` with the index of each box that passes `mayMatter`, as all boxes around it must too, until
    /// `visit` returns true. Returns whether it did.
    template <typename Test, typename Visit>
    bool search(Test mayMatter, Visit visit) const
    {
        for (std::size_t at = 0; at < m_nodes.size();) {
            const Node& node = m_nodes[at];
            const bool matters = mayMatter(node.bounds);
            if (matters && node.size == 1 && visit(node.item))
                return true;
            at += matters ? 1 : node.size;
        }
        return false;
    }

    /// A search of the boxes that touch `region`.
    template <typename Visit>
    bool findAny(const Bounds& region, Visit visit) const
    {
        return search([&](const Bounds& bounds) { return bounds.touches(region); }, visit);
    }

    /// A box that is close to a point, if not always the closest: a good start for a search.
    std::optional<std::uint32_t> nearby(const glm::dvec3& point) const;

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
