#pragma once

#include "core/assets/RawScene.h"

namespace pfb {

/// What Assimp made of one file, or of one shard of it.
struct ParsedScene {
    RawScene raw;
    std::vector<std::uint64_t> meshHashes; ///< Equal for equal content.
};

/// One scene from shards that have the same nodes, and each some of the meshes. The result does not depend on how the
/// meshes were shared out.
RawScene mergeShards(std::vector<ParsedScene> shards);

} // namespace pfb
