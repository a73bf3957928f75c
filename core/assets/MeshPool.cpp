#include "core/assets/MeshPool.h"

#include "core/model/Id.h"

#include <xxhash.h>

namespace pfb {

std::uint32_t MeshPool::add(const SharedMesh& mesh)
{
    const auto [known, isNew] = m_byAddress.try_emplace(mesh);
    if (!isNew)
        return known->second;
    std::uint64_t hash = mesh->hasUvs ? 1 : 0;
    for (const auto& [vertices, indices] : mesh->parts) {
        hash = XXH3_64bits_withSeed(vertices.data(), std::span(vertices).size_bytes(), hash);
        hash = XXH3_64bits_withSeed(indices.data(), std::span(indices).size_bytes(), hash);
    }
    const auto [entry, isFirst] = m_byContent.try_emplace(hash, nextId(m_meshes));
    if (isFirst)
        m_meshes.push_back(mesh);
    return known->second = entry->second;
}

} // namespace pfb
