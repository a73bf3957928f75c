#pragma once

#include "core/collision/Obstacle.h"

namespace pfb {

struct Contact {
    const Obstacle* obstacle = nullptr;
    double distance = 0;
    glm::dvec3 normal{0}; ///< Only of a ray's.
};

/// Obstacles that can be found by place. Safe across threads.
class Obstacles {
public:
    using Filter = std::function_ref<bool(const Obstacle&)>;
    static constexpr auto any = [](const Obstacle&) { return true; };

    Obstacles() = default;
    explicit Obstacles(std::vector<Obstacle> all);

    const std::vector<Obstacle>& all() const { return m_all; }
    /// Those whose bounds touch a region.
    std::vector<const Obstacle*> near(const Bounds& region) const;

    std::optional<Contact> castRay(const Ray& ray, double reach, Filter counts = any) const;
    std::vector<const Obstacle*> overlapping(const CapsuleVolume& volume, Filter counts = any) const;
    /// How far a volume can move in a direction; zero if it begins in something.
    std::optional<Contact> sweep(const CapsuleVolume& volume, const glm::dvec3& direction, double reach,
                                 Filter counts = any) const;
    /// To the nearest surface; nothing if there is none. May stop early at any distance below `enough`.
    std::optional<double> distance(const glm::dvec3& point, double enough) const;

private:
    std::vector<Obstacle> m_all;
    BoundsTree m_tree;
};

} // namespace pfb
