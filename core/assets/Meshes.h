#pragma once

#include "core/assets/Nodes.h"
#include "core/model/Result.h"

namespace Assimp {
class Importer;
}

namespace pfb {

struct DistinctMeshes {
    std::vector<SharedMesh> meshes;
    std::vector<std::uint64_t> hashes; ///< Of their content.
};

/// The distinct meshes of the importer's scene, triangulated and welded. Sets each node's mesh and materials.
Result<DistinctMeshes> readMeshes(Assimp::Importer& importer, std::vector<FlatNode>& nodes, Encoding encoding);

} // namespace pfb
