#pragma once

#include "core/assets/Encoding.h"
#include "core/assets/RawScene.h"

struct aiScene;

namespace pfb {

std::vector<RawMaterial> readMaterials(const aiScene& scene, Encoding encoding);

} // namespace pfb
