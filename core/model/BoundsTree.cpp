#include "core/model/BoundsTree.h"

#include <algorithm>
#include <span>

namespace pfb {

BoundsTree::BoundsTree(const std::vector<Bounds>& boxes)
{
    struct Item {
        glm::dvec3 centre;
        std::uint32_t index;
    };
    std::vector<Item> items;
    for (std::uint32_t index = 0; index < boxes.size(); ++index)
        if (!boxes[index].isEmpty())
            items.push_back({boxes[index].centre(), index});
    if (items.empty())
        return;

    m_nodes.reserve(2 * items.size());
    std::vector<std::span<Item>> pending{items};
    while (!pending.empty()) {
        const std::span<Item> range = pending.back();
        pending.pop_back();
        const std::uint32_t first = range.front().index;
        m_nodes.push_back({boxes[first], static_cast<std::uint32_t>(2 * range.size() - 1), first});
        if (range.size() == 1)
            continue;
        Bounds centres;
        for (const Item& item : range)
            centres.add(Bounds{item.centre, item.centre});
        const int axis = longestAxis(centres.size());
        const std::size_t half = range.size() / 2;
        std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [axis](const Item& item) { return item.centre[axis]; });
        pending.insert(pending.end(), {range.subspan(half), range.first(half)});
    }

    for (std::size_t at = m_nodes.size(); at-- > 0;) {
        if (m_nodes[at].size == 1)
            continue;
        m_nodes[at].bounds = m_nodes[at + 1].bounds;
        m_nodes[at].bounds.add(m_nodes[at + 1 + m_nodes[at + 1].size].bounds);
    }
}

std::optional<std::uint32_t> BoundsTree::nearby(const glm::dvec3& point) const
{
    if (m_nodes.empty())
        return std::nullopt;
    std::size_t at = 0;
    while (m_nodes[at].size > 1) {
        const std::size_t second = at + 1 + m_nodes[at + 1].size;
        at = m_nodes[at + 1].bounds.distanceTo({point, point}) <= m_nodes[second].bounds.distanceTo({point, point})
                 ? at + 1
                 : second;
    }
    return m_nodes[at].item;
}

} // namespace pfb
