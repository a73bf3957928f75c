#include "core/walk/Areas.h"

#include <algorithm>
#include <numeric>

namespace pfb::walk {

namespace {

constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();

/// For each region, those that it leads to, in one list.
struct Successors {
    std::vector<std::uint32_t> starts;
    std::vector<std::uint32_t> targets;
};

Successors successorsOf(const FloorGraph& graph)
{
    Successors all{std::vector<std::uint32_t>(graph.regionCount() + 1)};
    for (const Link& link : graph.links())
        all.starts[link.fromRegion] += link.to == outside ? 0 : 1;
    std::partial_sum(all.starts.begin(), all.starts.end(), all.starts.begin());
    all.targets.resize(all.starts.back());
    for (const Link& link : graph.links())
        if (link.to != outside)
            all.targets[--all.starts[link.fromRegion]] = link.toRegion;
    return all;
}

/// Tarjan's strongly connected components, without recursion.
class ComponentSearch {
public:
    explicit ComponentSearch(const Successors& successors)
        : components(successors.starts.size() - 1, unseen), m_successors(successors), m_order(components),
          m_lowest(components)
    {
        for (std::uint32_t root = 0; root < components.size(); ++root) {
            if (m_order[root] == unseen)
                enter(root);
            while (!m_path.empty())
                step();
        }
    }

    std::vector<std::uint32_t> components;
    std::uint32_t count = 0;

private:
    void enter(std::uint32_t region)
    {
        m_order[region] = m_lowest[region] = m_entered++;
        m_open.push_back(region);
        m_path.emplace_back(region, m_successors.starts[region]);
    }

    void step()
    {
        const std::uint32_t region = m_path.back().first;
        if (std::uint32_t& next = m_path.back().second; next < m_successors.starts[region + 1]) {
            const std::uint32_t target = m_successors.targets[next++];
            if (m_order[target] == unseen)
                enter(target);
            else if (components[target] == unseen)
                m_lowest[region] = std::min(m_lowest[region], m_order[target]);
            return;
        }
        m_path.pop_back();
        if (!m_path.empty())
            m_lowest[m_path.back().first] = std::min(m_lowest[m_path.back().first], m_lowest[region]);
        if (m_lowest[region] != m_order[region])
            return;
        for (; components[region] == unseen; m_open.pop_back())
            components[m_open.back()] = count;
        ++count;
    }

    const Successors& m_successors;
    std::vector<std::uint32_t> m_order;
    std::vector<std::uint32_t> m_lowest;
    std::vector<std::uint32_t> m_open;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_path; ///< Each region with its next successor.
    std::uint32_t m_entered = 0;
};

} // namespace

Areas::Areas(const FloorGraph& graph)
{
    const Successors successors = successorsOf(graph);
    ComponentSearch search(successors);
    ofRegion = std::move(search.components);
    next.resize(search.count);
    leaks.resize(search.count);
    for (const Link& link : graph.links()) {
        const std::uint32_t from = ofRegion[link.fromRegion];
        if (link.to == outside)
            leaks[from] = true;
        else if (const std::uint32_t to = ofRegion[link.toRegion];
                 to != from && (next[from].empty() || next[from].back() != to))
            next[from].push_back(to);
    }
}

std::vector<bool> Areas::reachedFrom(std::vector<std::uint32_t> starts) const
{
    std::vector<bool> isReached(count());
    while (!starts.empty()) {
        const std::uint32_t area = starts.back();
        starts.pop_back();
        if (!isReached[area])
            starts.append_range(next[area]);
        isReached[area] = true;
    }
    return isReached;
}

} // namespace pfb::walk
