#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// All that a prefab draws, as one mesh in world space.
struct FlatModel {
    SharedMesh mesh;
    std::vector<Material> materials; ///< One for each part.
};

FlatModel flatten(const Prefab& prefab);

} // namespace pfb
