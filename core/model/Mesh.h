#pragma once

#include "core/model/Geometry.h"

#include <glm/gtc/type_precision.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace pfb {

struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};     ///< Zero where the file has none: the face is then shaded flat.
    glm::vec2 uv{0};         ///< The origin is the image's bottom left.
    glm::u8vec4 colour{255}; ///< Linear RGBA.
};

/// The triangles of a mesh that share one material.
struct MeshPart {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Geometry in its object's own frame.
struct Mesh {
    Mesh() = default;
    explicit Mesh(std::vector<MeshPart> meshParts, bool withUvs = false);

    std::vector<MeshPart> parts;
    Bounds bounds;
    bool hasUvs = false;
    bool hasColours = false;
    bool isFinite = true;

    std::size_t triangleCount() const;
    double area() const;
    /// Tight bounds of the transformed vertices.
    Bounds boundsUnder(const glm::dmat4& matrix) const;
    /// A copy with the transform baked in. Faces still point outwards after a mirror.
    Mesh transformed(const glm::dmat4& matrix) const;

    template <typename Visit>
    void forEachTriangle(Visit visit) const
    {
        for (const MeshPart& part : parts) {
            const auto at = [&](std::size_t i) { return glm::dvec3(part.vertices[part.indices[i]].position); };
            for (std::size_t i = 0; i + 2 < part.indices.size(); i += 3)
                visit(at(i), at(i + 1), at(i + 2));
        }
    }
};

/// Whether two meshes have as many triangles over the same points, whatever their normals, UVs and order.
bool haveSameSurface(const Mesh& a, const Mesh& b);
/// Whether two meshes of the same surface have the same UVs and vertex colours too.
bool haveSamePaint(const Mesh& a, const Mesh& b);

/// Objects with the same geometry point at the same mesh.
using SharedMesh = std::shared_ptr<const Mesh>;

inline SharedMesh sharedMesh(MeshPart part, bool withUvs = false)
{
    std::vector<MeshPart> parts;
    parts.push_back(std::move(part));
    return std::make_shared<const Mesh>(std::move(parts), withUvs);
}

} // namespace pfb
