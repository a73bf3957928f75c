#pragma once

#include "core/formats/rayve/Reading.h"
#include "core/model/Prefab.h"

namespace pfb::rayve {

/// Makes the objects, shapes and bodies that the engine would. Object i is node i of the raw scene.
PrefabBuilder buildPrefab(const Reading& reading);

} // namespace pfb::rayve
