#include "core/collision/Obstacles.h"

#include <algorithm>

namespace pfb {

Obstacles::Obstacles(std::vector<Obstacle> all) : m_all(std::move(all))
{
    std::vector<Bounds> boxes(m_all.size());
    std::ranges::transform(m_all, boxes.begin(), &Obstacle::bounds);
    m_tree = BoundsTree(boxes);
}

std::vector<const Obstacle*> Obstacles::near(const Bounds& region) const
{
    std::vector<const Obstacle*> found;
    m_tree.findAny(region, [&](std::uint32_t index) {
        found.push_back(&m_all[index]);
        return false;
    });
    return found;
}

std::optional<Contact> Obstacles::castRay(const Ray& ray, double reach, Filter counts) const
{
    std::optional<Contact> nearest;
    m_tree.search(
        [&](const Bounds& bounds) {
            const auto along = rayToBounds(ray, bounds);
            return along && *along <= reach;
        },
        [&](std::uint32_t index) {
            if (const auto hit = counts(m_all[index]) ? m_all[index].castRay(ray, reach) : std::nullopt) {
                nearest = {&m_all[index], hit->distance, hit->normal};
                reach = hit->distance;
            }
            return false;
        });
    return nearest;
}

std::vector<const Obstacle*> Obstacles::overlapping(const CapsuleVolume& volume, Filter counts) const
{
    std::vector<const Obstacle*> found = near(volume.bounds());
    std::erase_if(found, [&](const Obstacle* obstacle) { return !counts(*obstacle) || !obstacle->overlaps(volume); });
    return found;
}

std::optional<Contact> Obstacles::sweep(const CapsuleVolume& volume, const glm::dvec3& direction, double reach,
                                        Filter counts) const
{
    const Bounds start = volume.bounds();
    std::optional<Contact> nearest;
    m_tree.search(
        [&](const Bounds& bounds) {
            const auto along =
                rayToBounds({glm::dvec3(0), direction}, {bounds.min - start.max, bounds.max - start.min});
            return along && *along <= reach;
        },
        [&](std::uint32_t index) {
            if (const auto travel =
                    counts(m_all[index]) ? m_all[index].sweep(volume, direction, reach) : std::nullopt) {
                nearest = {&m_all[index], *travel};
                reach = *travel;
            }
            return false;
        });
    return nearest;
}

std::optional<double> Obstacles::distance(const glm::dvec3& point, double enough) const
{
    const auto guess = m_tree.nearby(point);
    if (!guess)
        return std::nullopt;
    double nearest = m_all[*guess].signedDistance(point, enough);
    m_tree.search(
        [&](const Bounds& bounds) { return nearest >= enough && bounds.distanceTo({point, point}) < nearest; },
        [&](std::uint32_t index) {
            nearest = std::min(nearest, m_all[index].signedDistance(point, enough));
            return false;
        });
    return nearest;
}

} // namespace pfb
