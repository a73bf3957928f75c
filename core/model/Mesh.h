#pragma once

#include "core/model/BoundsTree.h"
#include "core/model/Geometry.h"

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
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

    /// Call it after changing the parts' indices.
    void countTriangles();
    std::size_t triangleCount() const { return m_firstTriangles.back(); }
    /// Its corners. The parts' triangles are counted through.
    glm::dmat3 triangle(std::size_t index) const
    {
        const std::size_t part = partOf(index);
        const auto& [vertices, indices] = parts[part];
        const std::uint32_t* corners = &indices[3 * (index - m_firstTriangles[part])];
        return {vertices[corners[0]].position, vertices[corners[1]].position, vertices[corners[2]].position};
    }
    std::size_t partOf(std::size_t triangle) const
    {
        return std::ranges::upper_bound(m_firstTriangles, triangle) - m_firstTriangles.begin() - 1;
    }
    /// Of the triangles, by their index. It is built when first asked for, and then serves every query from any thread.
    const BoundsTree& tree() const;
    /// Counts a query that could do without the tree. A few cost less than building it.
    bool isTreeWorthIt() const;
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

private:
    struct LazyTree {
        std::once_flag built;
        BoundsTree tree;
        std::atomic<int> queries = 0;

        LazyTree() = default;
        LazyTree(const LazyTree& /*other*/) noexcept {} // A copy may be changed, so it builds its own.
        LazyTree& operator=(const LazyTree&) = delete;
    };

    std::vector<std::size_t> m_firstTriangles{0}; ///< Of each part, and then their number.
    mutable LazyTree m_tree;
};

/// Of a triangle's size. Keeps a ray from slipping between two triangles, or past an edge that it runs along.
constexpr double edgeSlack = 1e-5;

/// Objects with the same geometry point at the same mesh.
using SharedMesh = std::shared_ptr<const Mesh>;

inline SharedMesh sharedMesh(MeshPart part, bool withUvs = false)
{
    std::vector<MeshPart> parts;
    parts.push_back(std::move(part));
    return std::make_shared<const Mesh>(std::move(parts), withUvs);
}

/// With its vertices measured from `origin`.
SharedMesh meshOfPatches(std::span<const Quad> patches, const glm::dvec3& origin);

} // namespace pfb
