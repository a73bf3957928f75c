#pragma once

#include "core/assets/RawScene.h"

#include <string_view>

struct aiScene;

namespace pfb {

/// Assimp 5.2 applies neither an FBX file's axes nor its units; it leaves both in the scene's metadata.
RawHeader readHeader(const aiScene& scene, std::string_view contents);

} // namespace pfb
