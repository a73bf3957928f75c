#pragma once

#include "core/model/Mesh.h"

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

/// A closed convex mesh, wound outwards.
struct Hull {
    SharedMesh mesh;
};

/// Any triangles. On a moving body they must be closed, and wound outwards.
struct TriangleMesh {
    SharedMesh mesh;
};

using Solid = std::variant<Box, Sphere, Capsule, Cylinder, Plane, Hull, TriangleMesh>;

/// Lets `std::visit` take one lambda for each alternative.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

std::string_view solidName(const Solid& solid);

/// The extent along the solid's own axes; zero for a plane.
glm::dvec3 solidSize(const Solid& solid);

/// Null unless the solid is a hull or triangles.
SharedMesh meshOf(const Solid& solid);

/// False for a plane and for triangles, which may be mere surfaces.
inline bool hasVolume(const Solid& solid)
{
    return !std::holds_alternative<Plane>(solid) && !std::holds_alternative<TriangleMesh>(solid);
}

/// How far a point in the solid's own frame lies beneath its surface; negative outside. For triangles it is zero,
/// and outside a hull it is only a bound.
double depthInside(const Solid& solid, const glm::dvec3& point);

/// Tight bounds; empty for a plane.
Bounds solidBounds(const Solid& solid, const Pose& pose);

} // namespace pfb
