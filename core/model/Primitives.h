#pragma once

#include "core/model/Mesh.h"

#include <array>

namespace pfb {

/// A point of an outline that is turned about the Y axis: x is the distance from the axis.
struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal;
};

/// Sides of every round surface. A multiple of four, so that it touches its bounds.
constexpr std::uint32_t latheSides = 32;

/// Turns a profile, listed from bottom to top. Vertex `point * latheSides + side` comes from profile point `point`.
MeshPart lathe(const std::vector<ProfilePoint>& profile);

/// An arc of a circle 1 m across, between two latitudes in degrees.
std::vector<ProfilePoint> arcProfile(int fromLatitude, int toLatitude);

/// Of a cylinder 1 m across and 1 m long. Points 2 and 3 are its rims.
std::vector<ProfilePoint> cylinderProfile();

/// The corners of each face of a box, wound outwards, as indices for `Bounds::corner()`.
inline constexpr std::array<std::array<int, 4>, 6> boxFaces{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

/// Lies along Y; its length includes the caps. With no shaft it is a ball.
MeshPart capsulePart(double radius, double length);

/// A cube 1 m across, without normals. Vertex i is `Bounds::corner(i)`.
MeshPart unitBox();

} // namespace pfb
