#pragma once

#include "core/assets/Nodes.h"

namespace pfb {

/// Adds the `extras` and `extensions` that Assimp drops: of the scene, and of its nodes with their meshes and
/// materials.
void addGltfExtras(std::string_view contents, const aiScene& scene, std::vector<FlatNode>& nodes, RawScene& raw);

} // namespace pfb
