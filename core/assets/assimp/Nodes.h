#pragma once

#include "core/assets/RawScene.h"

struct aiNode;
struct aiScene;

namespace pfb {

struct FlatNode {
    RawNode raw;
    const aiNode* source = nullptr;
};

/// The nodes that the artist made, parents first, with their world transforms.
std::vector<FlatNode> flattenNodes(const aiScene& scene);

} // namespace pfb
