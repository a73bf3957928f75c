#pragma once

#include "core/collision/Convex.h"
#include "core/model/Prefab.h"

namespace pfb {

/// All within `radius` of a segment: a capsule, a ball or a point.
struct CapsuleVolume {
    glm::dvec3 from{0};
    glm::dvec3 to{0};
    double radius = 0;

    Bounds bounds() const { return Bounds{glm::min(from, to), glm::max(from, to)}.grown(radius); }
};

/// Where a ray first meets a mesh.
struct MeshHit {
    double distance = 0;
    glm::dvec3 normal{0}; ///< Of the triangle's front, in world space.
};

/// The first of a mesh's triangles along a ray for which `counts` holds. Uses the mesh's tree once that pays.
std::optional<MeshHit> castRay(const Ray& ray, double reach, const Mesh& mesh, const glm::dmat4& world,
                               std::function_ref<bool(const MeshHit&)> counts);

/// A shape or a visible mesh, placed in the world. It is made of convex pieces: one for a primitive or hull, else one
/// for each triangle. Directions are of unit length, and all is in world space.
class Obstacle {
public:
    Obstacle(const Prefab& prefab, ShapeId id);
    Obstacle(SharedMesh mesh, const glm::dmat4& world, ObjectId object = 0);

    ObjectId object() const { return m_object; }
    /// Nothing for a visible mesh.
    std::optional<ShapeId> shape() const { return m_shape; }
    const Bounds& bounds() const { return m_bounds; }
    bool isTriangles() const { return m_isTriangles; }
    /// Whether a triangle stops what comes along a direction.
    bool stops(const glm::dvec3& normal, const glm::dvec3& direction) const
    {
        return !m_isOneSided || glm::dot(normal, direction) < 0;
    }

    /// A ray that begins inside a volume hits at once.
    std::optional<MeshHit> castRay(const Ray& ray, double reach) const;
    std::optional<double> sweep(const CapsuleVolume& volume, const glm::dvec3& direction, double reach) const;
    bool overlaps(const CapsuleVolume& volume) const;
    /// The distance to its surface, negative inside. May stop early at any distance below `enough`.
    double signedDistance(const glm::dvec3& point, double enough = 0) const;
    /// For triangles, judged by whether the first face in `direction` is seen from behind.
    bool holds(const glm::dvec3& point, const glm::dvec3& direction) const;

    /// Some piece that stops what moves along a segment.
    std::optional<std::uint32_t> pieceOn(const glm::dvec3& from, const glm::dvec3& to) const;
    bool touches(std::uint32_t piece, const glm::dvec3& from, const glm::dvec3& to) const;
    /// False only if nothing of it is in the region.
    bool mayReach(const Bounds& region) const;

    /// Wound as in the mesh, also under a mirror.
    glm::dmat3 triangle(std::uint32_t index) const;
    /// Calls `visit` with the index of each triangle near a region, until it returns true. Returns whether it did.
    template <typename Visit>
    bool findTriangles(const Bounds& region, Visit visit) const
    {
        return m_bounds.touches(region) && m_mesh->tree().findAny(region.transformed(m_toLocal), visit);
    }

private:
    glm::dvec3 local(const glm::dvec3& point) const { return glm::dmat3(m_toLocal) * (point - glm::dvec3(m_world[3])); }
    bool isInside(const CapsuleVolume& volume) const;
    double distanceToTriangles(const glm::dvec3& point, double enough) const;

    ObjectId m_object;
    std::optional<ShapeId> m_shape;
    const Solid* m_solid = nullptr;
    SharedMesh m_mesh;
    std::vector<glm::dvec4> m_planes; ///< A hull's, about its position and along the world's axes.
    glm::dmat4 m_world;
    glm::dmat4 m_toLocal;
    Bounds m_bounds;
    bool m_isTriangles = true;
    bool m_isOneSided = false;
    bool m_isMirrored = false;
};

} // namespace pfb
