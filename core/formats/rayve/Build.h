#pragma once

#include "core/formats/rayve/Units.h"
#include "core/model/Prefab.h"

namespace pfb::rayve {

/// Makes the objects, shapes and bodies that the engine would. Object i is node i of the raw scene.
Prefab buildPrefab(const RawScene& scene, const std::vector<TypedNode>& nodes, const Units& units);

} // namespace pfb::rayve
