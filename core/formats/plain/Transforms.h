#pragma once

#include "core/assets/RawScene.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::plain {

/// Reports mirrored collision, and the scale that an export has put on empties.
void checkTransforms(const RawScene& scene, PrefabBuilder& prefab);

} // namespace pfb::plain
