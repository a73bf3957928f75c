#pragma once

#include "core/model/BoundsTree.h"
#include "core/model/Mesh.h"

#include <mutex>
#include <optional>
#include <unordered_map>

namespace pfb {

/// A mesh's triangles, ready to be searched. All is in the mesh's own frame.
class TriangleTree {
public:
    explicit TriangleTree(const Mesh& mesh);

    /// Some triangle that the segment from `from` to `to` crosses.
    std::optional<std::uint32_t> crossed(const glm::dvec3& from, const glm::dvec3& to) const;
    bool crosses(std::uint32_t triangle, const glm::dvec3& from, const glm::dvec3& to) const;
    bool hasAnyIn(const Bounds& region) const;
    /// Whether the first face in a direction is seen from behind, as from within a closed mesh.
    bool isBehindFace(const glm::dvec3& point, const glm::dvec3& direction) const;
    /// The distance to the nearest triangle after `matrix`. May stop early at any distance below `enough`.
    double distance(const glm::dvec3& point, const glm::dmat4& matrix, double enough = 0) const;

private:
    std::vector<glm::mat3> m_triangles;
    Bounds m_bounds;
    BoundsTree m_tree;
};

/// One tree for each mesh, built when it is first needed. Safe across threads.
class TriangleTrees {
public:
    const TriangleTree& of(const SharedMesh& mesh);

private:
    struct Entry {
        std::once_flag built;
        std::optional<TriangleTree> tree;
    };

    std::mutex m_mutex;
    std::unordered_map<SharedMesh, Entry> m_entries;
};

} // namespace pfb
