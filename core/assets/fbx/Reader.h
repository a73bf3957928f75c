#pragma once

#include "core/assets/RawScene.h"

namespace pfb::fbx {

/// Reads FBX 6 and 7, binary and text. Assimp converts the meshes and materials. The nodes are placed here, since it
/// knows neither FBX 6 nor all the rules of FBX's transforms. Throws Refusal.
RawScene readScene(std::string_view contents);

} // namespace pfb::fbx
