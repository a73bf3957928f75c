#pragma once

#include "core/assets/RawScene.h"

#include <filesystem>

struct aiNode;
struct aiScene;

namespace pfb {

struct FlatNode {
    RawNode raw;
    const aiNode* source = nullptr;
    glm::dmat4 geometric{1}; ///< FBX's geometric transform: it moves the mesh, but not the node or its children.
};

/// The nodes that the artist made, parents first, with their world transforms.
std::vector<FlatNode> flattenNodes(const aiScene& scene, const std::filesystem::path& file);

} // namespace pfb
