#pragma once

#include "core/model/Mesh.h"

#include <functional>
#include <span>

namespace pfb {

/// Triangles over distinct positions, so that neighbours share their corners across seams.
struct WeldedMesh {
    std::vector<glm::vec3> points;
    std::vector<std::uint32_t> vertexOfPoint; ///< Some vertex that lies at each; the parts' are counted through.
    std::vector<std::uint32_t> indices;

    /// Takes away triangles, towards this many, as far as the surface moves by less than a share of its size.
    /// Returns how far it has moved.
    double simplify(std::size_t triangles, float tolerance);
    glm::dmat3 triangle(std::size_t index) const
    {
        return {points[indices[3 * index]], points[indices[3 * index + 1]], points[indices[3 * index + 2]]};
    }
};

WeldedMesh weld(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices);
WeldedMesh weld(const Mesh& mesh);

/// One side of one triangle.
struct HalfEdge {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t triangle = 0;
};

/// Calls `visit` once for each edge that has two ends, with the sides that run along it, either way.
void forEachEdge(std::span<const std::uint32_t> indices, std::function_ref<void(std::span<const HalfEdge>)> visit);

} // namespace pfb
