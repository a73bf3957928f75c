#pragma once

#include "core/model/Shape.h"

#include <optional>
#include <span>

namespace pfb {

/// The smallest convex solid around a mesh's finite vertices. That of a flat mesh has two sides and no volume.
Hull convexHull(const Mesh& mesh);

/// The hull of the points that reach furthest in 42 directions, the axes among them. Nothing for too few points.
std::optional<Hull> approximateHull(std::span<const glm::dvec3> points);

} // namespace pfb
