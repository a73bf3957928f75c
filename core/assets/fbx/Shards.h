#pragma once

#include "core/assets/fbx/Deformers.h"

namespace pfb::fbx {

struct Surface {
    SharedMesh mesh;                         ///< Null for a geometry without faces.
    std::vector<std::int32_t> materialSlots; ///< For each part, which of its model's materials it has.
};

/// The mesh of each geometry. Assimp converts them in small files side by side, and equal ones only once: that is where
/// nearly all the time of reading goes. Throws Refusal.
std::vector<Surface> convertGeometries(const Document& document, const std::vector<PlacedGeometry>& geometries,
                                       const Worlds& worlds);

} // namespace pfb::fbx
