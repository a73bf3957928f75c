#pragma once

#include "core/model/Id.h"
#include "core/model/Mesh.h"

namespace pfb::godot {

/// A convex polygon, counter-clockwise from outside.
struct Face {
    std::vector<glm::dvec3> corners;
    MaterialId material = 0;

    /// Its normal, as long as its area.
    glm::dvec3 areaVector() const;
};

/// The surface of a solid.
using Brush = std::vector<Face>;
using Outline = std::vector<glm::dvec2>;

/// The solid that an outline sweeps out as it passes through some frames, in each of which it lies in the XY plane.
/// With `isRing`, the last frame leads back to the first.
Brush loft(const Outline& outline, std::span<const glm::dmat4> frames, bool isRing = false);
/// Along Z.
Brush extruded(const Outline& outline, double from, double to);
/// About Y, from +X.
Brush spun(const Outline& outline, int sides, double degrees = 360);

Brush boxBrush(const glm::dvec3& size);
Brush cylinderBrush(double bottomRadius, double topRadius, double height, int sides);
/// Half an ellipse above and below a shaft, which may have no length.
Brush roundBrush(const glm::dvec2& radii, double shaft, int sides, int rings);
Brush torusBrush(double innerRadius, double outerRadius, int sides, int ringSides);

/// Counter-clockwise triangles that fill a simple outline. Throws std::length_error for one with too many corners.
std::vector<Outline> triangulate(Outline outline);

/// Faces still point outwards after a mirror.
Brush transformed(Brush brush, const glm::dmat4& matrix);

/// A mesh with a material for each part.
struct Drawn {
    SharedMesh mesh;
    std::vector<MaterialId> materials;
};

/// Textures are projected along the axes, once over `textureSize`. With `isSmooth`, shallow edges are not seen.
Drawn drawnOf(const Brush& brush, bool isSmooth, const glm::dvec3& textureSize = glm::dvec3(1));
Brush brushOf(const Drawn& drawn);

} // namespace pfb::godot
