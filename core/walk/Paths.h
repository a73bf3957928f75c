#pragma once

#include "core/walk/Reach.h"

namespace pfb::walk {

/// Where the player's feet pass on its way from a start.
struct Path {
    std::vector<glm::dvec3> points;
    bool isReplayed = false; ///< The controller has made the whole way in one go.
};

/// The shortest ways from the starts. It searches no further than it has been asked to.
class PathFinder {
public:
    explicit PathFinder(const Reach& reach);

    /// The first of these nodes that the player gets to. One of them must be reached.
    NodeId nearestOf(const std::vector<NodeId>& nodes);

    /// To a reached node, and then through one more move, if that is given.
    Path pathTo(NodeId node, const Link* last = nullptr);

    /// Whether moves lead from one node to another without straying more than `distance` metres from the first.
    bool hasShortWay(NodeId from, NodeId to, double distance) const;

private:
    template <typename Visit>
    void forEachNext(NodeId node, Visit visit) const;
    bool expand();
    const Link* linkBetween(NodeId from, NodeId to) const;

    const FloorGraph& m_graph;
    std::vector<const Link*> m_links; ///< By the node that they leave.
    std::vector<NodeId> m_queue;      ///< In the order in which they were found.
    std::vector<NodeId> m_parents;
    std::size_t m_expanded = 0;
};

} // namespace pfb::walk
