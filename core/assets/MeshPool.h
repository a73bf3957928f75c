#pragma once

#include "core/model/Mesh.h"

#include <unordered_map>

namespace pfb {

/// Fills a scene's list of meshes so that no two have the same content.
class MeshPool {
public:
    explicit MeshPool(std::vector<SharedMesh>& meshes) : m_meshes(meshes) {}

    /// The index of this mesh, or of an equal one that came before.
    std::uint32_t add(const SharedMesh& mesh);

private:
    std::vector<SharedMesh>& m_meshes;
    std::unordered_map<SharedMesh, std::uint32_t> m_byAddress;
    std::unordered_map<std::uint64_t, std::uint32_t> m_byContent;
};

} // namespace pfb
