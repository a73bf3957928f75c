#pragma once

#include "core/assets/MeshPool.h"
#include "core/assets/RawScene.h"
#include "core/assets/gltf/Document.h"

namespace pfb::gltf {

/// Adds the body and shapes that OMI_physics_body and OMI_physics_shape give the scene's last node.
void addPhysics(RawScene& scene, const Document& document, const Item& node, MeshPool& meshes);

} // namespace pfb::gltf
