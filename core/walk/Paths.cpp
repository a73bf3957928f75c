#include "core/walk/Paths.h"

#include <algorithm>
#include <unordered_set>

namespace pfb::walk {

namespace {

/// Leaves out the points that lie on the line between their neighbours, as long as the rest stay close together.
std::vector<glm::dvec3> thinned(const std::vector<glm::dvec3>& points)
{
    constexpr double straight = 0.002; // m
    constexpr double longestLeg = 1;   // m
    std::vector<glm::dvec3> kept{points.front()};
    std::size_t anchor = 0;
    for (std::size_t next = 2; next < points.size(); ++next) {
        const auto strays = [&](const glm::dvec3& point) {
            return distanceToSegment(point, kept.back(), points[next]) > straight;
        };
        if (glm::distance(kept.back(), points[next]) > longestLeg ||
            std::any_of(&points[anchor], &points[next], strays)) {
            anchor = next - 1;
            kept.push_back(points[anchor]);
        }
    }
    kept.push_back(points.back());
    return kept;
}

} // namespace

PathFinder::PathFinder(const Reach& reach) : m_graph(reach.graph()), m_queue(reach.starts())
{
    for (const Link& link : m_graph.links())
        if (link.to != outside && reach.isRegionReached(link.fromRegion))
            m_links.push_back(&link);
    std::ranges::stable_sort(m_links, {}, &Link::from);
}

template <typename Visit>
void PathFinder::forEachNext(NodeId node, Visit visit) const
{
    const FloorGrid& grid = m_graph.grid();
    if (node < grid.spotCount()) {
        const FloorGrid::Place place = grid.place(node);
        // Turning the order from cell to cell makes ways run straight across open floor, not in an L.
        const int first = (place.cell().x + place.cell().y) % 2 == 0 ? 0 : 2;
        for (int side = first; side < first + 4; ++side)
            if (place.spot->links & 1 << side % 4)
                visit(grid.neighbour(place, side % 4).id());
        if (place.spot->isInner())
            return;
    }
    for (const Link* link : std::ranges::equal_range(m_links, node, {}, &Link::from))
        visit(link->to);
}

bool PathFinder::expand()
{
    if (m_parents.empty()) {
        m_parents.assign(m_graph.nodeCount(), outside);
        for (const NodeId start : m_queue)
            m_parents[start] = start;
        return true;
    }
    if (m_expanded == m_queue.size())
        return false;
    const NodeId node = m_queue[m_expanded++];
    forEachNext(node, [&](NodeId next) {
        if (m_parents[next] == outside) {
            m_parents[next] = node;
            m_queue.push_back(next);
        }
    });
    return true;
}

NodeId PathFinder::nearestOf(const std::vector<NodeId>& nodes)
{
    std::vector<NodeId> sorted = nodes;
    std::ranges::sort(sorted);
    std::size_t index = 0;
    do {
        for (; index < m_queue.size(); ++index)
            if (std::ranges::binary_search(sorted, m_queue[index]))
                return m_queue[index];
    } while (expand());
    return nodes.front();
}

const Link* PathFinder::linkBetween(NodeId from, NodeId to) const
{
    const auto leaving = std::ranges::equal_range(m_links, from, {}, &Link::from);
    const auto found = std::ranges::find(leaving, to, &Link::to);
    return found == leaving.end() ? nullptr : *found;
}

Path PathFinder::pathTo(NodeId node, const Link* last)
{
    while ((m_parents.empty() || m_parents[node] == outside) && expand())
        continue;
    std::vector<NodeId> nodes{node};
    while (m_parents[nodes.back()] != nodes.back() && m_parents[nodes.back()] != outside)
        nodes.push_back(m_parents[nodes.back()]);
    std::ranges::reverse(nodes);

    constexpr std::size_t longestShortCut = 64;
    Controller controller(m_graph.level(), m_graph.player());
    Stance stance = m_graph.stanceOf(nodes.front(), controller);
    Path path{{stance.feet}, true};
    for (std::size_t at = 0; at + 1 < nodes.size();) {
        std::size_t ahead = std::min(longestShortCut, nodes.size() - 1 - at);
        while (ahead > 1 && !controller.walksTo(stance, m_graph.feetOf(nodes[at + ahead])))
            ahead /= 2;
        if (const Link* link = ahead == 1 ? linkBetween(nodes[at], nodes[at + 1]) : nullptr)
            stance = controller.travel(stance, link->move, link->aim, &path.points);
        else if (ahead == 1)
            stance = controller.travel(stance, Move::Walk, planOf(m_graph.feetOf(nodes[at + 1])), &path.points);
        at += ahead;
        path.isReplayed = controller.walksTo(stance, m_graph.feetOf(nodes[at]), &path.points) && path.isReplayed;
        stance = m_graph.stanceOf(nodes[at], controller);
    }
    if (last)
        path.isReplayed =
            controller.travel(stance, last->move, last->aim, &path.points).state == last->end.state && path.isReplayed;
    path.points = thinned(path.points);
    return path;
}

bool PathFinder::hasShortWay(NodeId from, NodeId to, double distance) const
{
    const glm::dvec3 centre = m_graph.feetOf(from);
    std::unordered_set<NodeId> seen{from};
    for (std::vector<NodeId> pending{from}; !pending.empty() && !seen.contains(to);) {
        const NodeId node = pending.back();
        pending.pop_back();
        forEachNext(node, [&](NodeId next) {
            if (seen.insert(next).second && glm::distance(m_graph.feetOf(next), centre) <= distance)
                pending.push_back(next);
        });
    }
    return seen.contains(to);
}

} // namespace pfb::walk
