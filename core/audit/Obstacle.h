#pragma once

#include "core/audit/TriangleTree.h"
#include "core/model/Prefab.h"

#include <atomic>

namespace pfb {

/// A shape or a visible mesh, placed in the world, that segments can be tested against. It is made of convex pieces:
/// one for a primitive or hull, else one for each triangle.
class Obstacle {
public:
    Obstacle(const Shape& shape, TriangleTrees& trees);
    Obstacle(const Object& object, TriangleTrees& trees);

    const Bounds& bounds() const { return m_bounds; }

    /// Some piece that the segment touches.
    std::optional<std::uint32_t> pieceOn(const glm::dvec3& from, const glm::dvec3& to) const;
    bool touches(std::uint32_t piece, const glm::dvec3& from, const glm::dvec3& to) const;
    bool mayReach(const Bounds& region) const;
    /// For triangles, judged by the first face met in `direction`.
    bool holds(const glm::dvec3& point, const glm::dvec3& direction) const;
    /// The distance to its surface, negative inside. May stop early at any distance below `enough`.
    double signedDistance(const glm::dvec3& point, double enough = 0) const;

private:
    const TriangleTree& tree() const;
    bool isTriangles() const { return !m_solid || std::holds_alternative<TriangleMesh>(*m_solid); }
    glm::dvec3 local(const glm::dvec3& point) const { return m_toLocal * (point - glm::dvec3(m_world[3])); }

    const Solid* m_solid = nullptr; ///< Null for a visible mesh.
    SharedMesh m_mesh;
    TriangleTrees* m_trees;
    std::shared_ptr<std::atomic<const TriangleTree*>> m_tree = std::make_shared<std::atomic<const TriangleTree*>>();
    std::vector<glm::dvec4> m_planes; ///< A hull's: an outward normal, and its distance from the origin.
    glm::dmat4 m_world;
    glm::dmat3 m_toLocal;
    Bounds m_bounds;
};

/// Obstacles that can be found by place.
class Obstacles {
public:
    Obstacles() = default;
    explicit Obstacles(std::vector<Obstacle> all);

    std::vector<const Obstacle*> near(const Bounds& region) const;
    const std::vector<Obstacle>& all() const { return m_all; }
    /// To the nearest surface; nothing if there is none. May stop early at any distance below `enough`.
    std::optional<double> distance(const glm::dvec3& point, double enough) const;

private:
    std::vector<Obstacle> m_all;
    BoundsTree m_tree;
};

} // namespace pfb
