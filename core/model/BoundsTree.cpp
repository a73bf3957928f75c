#include "core/model/BoundsTree.h"

#include "core/tasks/Parallel.h"

#include <algorithm>
#include <span>

namespace pfb {

BoundsTree::BoundsTree(const std::vector<Bounds>& boxes)
{
    struct Item {
        glm::vec3 centre; ///< Only for sorting, which is quicker with small items.
        std::uint32_t index;
    };
    constexpr double farthest = 1e30;
    std::vector<Item> items;
    items.reserve(boxes.size());
    for (std::uint32_t index = 0; index < boxes.size(); ++index)
        if (!boxes[index].isEmpty())
            items.push_back({glm::clamp(boxes[index].centre(), -farthest, farthest), index});
    if (items.empty())
        return;

    m_nodes.resize(2 * items.size() - 1);

    // A subtree's size tells where its nodes go, so large ones can be built side by side.
    struct Subtree {
        std::span<Item> items;
        std::size_t node;
    };
    const auto build = [&](Subtree root, std::size_t mostItemsLeft) {
        std::vector<Subtree> left;
        for (std::vector pending{root}; !pending.empty();) {
            const auto [range, node] = pending.back();
            pending.pop_back();
            if (range.size() <= mostItemsLeft) {
                left.push_back({range, node});
                continue;
            }
            m_nodes[node].size = static_cast<std::uint32_t>(2 * range.size() - 1);
            if (range.size() == 1) {
                m_nodes[node] = {boxes[range.front().index], 1, range.front().index};
                continue;
            }
            const std::size_t half = range.size() / 2;
            if (range.size() > 2) {
                // A sample shows well enough along which axis they are spread.
                glm::vec3 low = range.back().centre;
                glm::vec3 high = low;
                for (std::size_t i = 0; i < range.size(); i += range.size() / 32 + 1) {
                    low = glm::min(low, range[i].centre);
                    high = glm::max(high, range[i].centre);
                }
                const int axis = longestAxis(high - low);
                std::ranges::nth_element(range, range.begin() + static_cast<std::ptrdiff_t>(half), {},
                                         [axis](const Item& item) { return item.centre[axis]; });
            }
            pending.push_back({range.subspan(half), node + 2 * half});
            pending.push_back({range.first(half), node + 1});
        }
        return left;
    };
    const std::vector<Subtree> subtrees = build({items, 0}, std::max<std::size_t>(items.size() / 7, 10'000));
    parallelFor(subtrees.size(), [&](std::size_t index) { build(subtrees[index], 0); });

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
