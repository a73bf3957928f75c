#pragma once

#include "core/formats/rayve/Nodes.h"
#include "core/formats/rayve/Options.h"

namespace pfb::rayve {

/// Unless prefab.toml sets the units, one file unit is one metre, whatever the header says: an export at 0.01, as the
/// engine's manual advises, claims centimetres but holds metres.
struct Units {
    /// 100 where Blender's default export has put that scale on every root, else 1. It is divided out.
    double exportScale = 1;
    glm::dmat4 toModel{1}; ///< From the file's world to the model's.
};

Units findUnits(const RawScene& scene, const std::vector<TypedNode>& nodes, const Options& options);

} // namespace pfb::rayve
