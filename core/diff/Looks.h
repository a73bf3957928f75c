#pragma once

#include "core/model/MeshComparison.h"
#include "core/model/Prefab.h"

#include <map>

namespace pfb {

/// Compares how two objects are drawn. Each pair of meshes or materials is compared once, however many use it.
class LookComparison {
public:
    LookComparison(const Prefab& before, const Prefab& after) : m_before(before), m_after(after) {}

    const MeshComparison& ofMeshes(const SharedMesh& before, const SharedMesh& after);
    /// Each of these gives the difference in words, or nothing. The meshes may be null.
    static std::string meshChange(const SharedMesh& before, const SharedMesh& after, const MeshComparison& comparison);
    std::string materialChange(const std::vector<MaterialId>& before, const std::vector<MaterialId>& after,
                               const MeshComparison& comparison);
    std::string lodChange(const std::vector<LodLevel>& before, const std::vector<LodLevel>& after);

private:
    const std::string& changeOf(MaterialId before, MaterialId after);

    const Prefab& m_before;
    const Prefab& m_after;
    std::map<std::pair<const Mesh*, const Mesh*>, MeshComparison> m_meshes;
    std::map<std::pair<MaterialId, MaterialId>, std::string> m_materials;
};

} // namespace pfb
