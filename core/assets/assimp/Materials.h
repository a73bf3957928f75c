#pragma once

#include "core/assets/RawScene.h"

struct aiScene;

namespace pfb {

std::vector<RawMaterial> readMaterials(const aiScene& scene);

} // namespace pfb
