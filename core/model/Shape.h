#pragma once

#include "core/model/Mesh.h"

#include <span>
#include <string_view>
#include <variant>

namespace pfb {

// A box, sphere, capsule or cylinder is centred on its pose. Lengths are in metres.

struct Box {
    glm::dvec3 size{1};
};

struct Sphere {
    double radius = 0.5;
};

/// Lies along Y. The length includes the caps, so it is at least twice the radius.
struct Capsule {
    double radius = 0.5;
    double length = 1;
};

/// Lies along Y.
struct Cylinder {
    double radius = 0.5;
    double length = 1;
};

/// Everything below y = 0.
struct Plane {};

// A mesh is stretched by `scale`, which is positive, so that copies of any size can share it.

/// A closed convex mesh, wound outwards.
struct Hull {
    SharedMesh mesh;
    glm::dvec3 scale{1};
};

/// Any triangles. On a moving body they must be closed, and wound outwards.
struct TriangleMesh {
    SharedMesh mesh;
    glm::dvec3 scale{1};
    bool isOneSided = false; ///< Whatever meets a triangle from behind passes through it.
};

/// Heights on a grid in X and Z, as triangles that face up. It never moves. See heightField().
struct HeightField {
    SharedMesh mesh;
    glm::dvec3 scale{1};
};

/// A grid that begins at the origin, with X running fastest. A height that is not a number leaves a hole.
HeightField heightField(std::span<const float> heights, std::uint32_t columns, const glm::dvec3& scale);

using Solid = std::variant<Box, Sphere, Capsule, Cylinder, Plane, Hull, TriangleMesh, HeightField>;

/// Lets `std::visit` take one lambda for each alternative.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

std::string_view solidName(const Solid& solid);

/// The extent along the solid's own axes; zero for a plane.
glm::dvec3 solidSize(const Solid& solid);

/// Null for a box, sphere, capsule, cylinder or plane.
SharedMesh meshOf(const Solid& solid);
/// What that mesh is stretched by; 1 without one.
glm::dvec3 meshScaleOf(const Solid& solid);
/// That mesh at its true size.
SharedMesh scaledMeshOf(const Solid& solid);

/// Whether it is a mere surface.
inline bool isTriangles(const Solid& solid)
{
    return std::holds_alternative<TriangleMesh>(solid) || std::holds_alternative<HeightField>(solid);
}

inline bool isOneSided(const Solid& solid)
{
    const auto* triangles = std::get_if<TriangleMesh>(&solid);
    return triangles && triangles->isOneSided;
}

/// False for a plane and for triangles.
inline bool hasVolume(const Solid& solid)
{
    return !std::holds_alternative<Plane>(solid) && !isTriangles(solid);
}

/// How far a point in the solid's own frame lies beneath its surface; negative outside. For triangles it is zero,
/// and outside a hull it is only a bound.
double depthInside(const Solid& solid, const glm::dvec3& point);

/// Tight bounds; empty for a plane.
Bounds solidBounds(const Solid& solid, const Pose& pose);

} // namespace pfb
