#pragma once

#include "core/model/Mesh.h"

#include <set>

namespace pfb {

/// How two meshes differ. The order of their parts, triangles and vertices does not count, nor how those are welded,
/// how flat faces are cut into triangles, or the noise of single precision.
struct MeshComparison {
    /// The first that holds.
    enum class Change { TriangleCount, Vertices, Flipped, Faces, Uvs, Colours, Normals, None };

    Change change = Change::None;
    /// Which part of the first mesh lies where which of the second does. Empty unless their surfaces are the same.
    std::set<std::pair<std::size_t, std::size_t>> parts;

    bool hasSameSurface() const { return change > Change::Faces; }
};

MeshComparison compareMeshes(const Mesh& before, const Mesh& after);

inline bool haveSameSurface(const Mesh& a, const Mesh& b)
{
    return compareMeshes(a, b).hasSameSurface();
}

} // namespace pfb
