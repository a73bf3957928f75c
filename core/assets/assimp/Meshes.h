#pragma once

#include "core/assets/assimp/Nodes.h"

namespace Assimp {
class Importer;
}

namespace pfb {

/// The distinct meshes of the importer's scene, triangulated and welded. Sets each node's mesh and materials.
std::vector<SharedMesh> readMeshes(Assimp::Importer& importer, std::vector<FlatNode>& nodes);

} // namespace pfb
