#pragma once

#include "core/assets/Encoding.h"
#include "core/assets/RawScene.h"

struct aiNode;
struct aiScene;

namespace pfb {

struct FlatNode {
    RawNode raw;
    const aiNode* source = nullptr;
    glm::dmat4 geometric{1}; ///< FBX's geometric transform: it moves the mesh, but not the node or its children.
};

/// The nodes that the artist made, parents first, with their world transforms.
std::vector<FlatNode> flattenNodes(const aiScene& scene, Encoding encoding);

} // namespace pfb
