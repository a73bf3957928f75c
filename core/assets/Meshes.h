#pragma once

#include "core/assets/Nodes.h"
#include "core/model/Result.h"

namespace Assimp {
class Importer;
}

namespace pfb {

/// The distinct meshes of the importer's scene, triangulated and welded. Sets each node's mesh and materials.
Result<std::vector<SharedMesh>> readMeshes(Assimp::Importer& importer, std::vector<FlatNode>& nodes, Encoding encoding);

} // namespace pfb
