#pragma once

#include "core/assets/RawScene.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::plain {

/// Adds the bodies and shapes that a file itself declares. The prefab has one object for each of the scene's nodes.
void addDeclaredPhysics(const RawScene& scene, PrefabBuilder& prefab);

} // namespace pfb::plain
