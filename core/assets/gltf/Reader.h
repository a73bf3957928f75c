#pragma once

#include "core/assets/RawScene.h"
#include "core/files/FileSource.h"

namespace pfb::gltf {

/// Reads the default scene of a .gltf or .glb file, whose buffers are sought from `folder`. Throws Refusal.
///
/// Assimp 5.2 misreads quantized meshes and drops instances. tinygltf 2.7 refuses files that are compressed with
/// meshopt, and takes a value of the wrong type for its default.
RawScene readScene(FileSource& source, const std::filesystem::path& folder, std::string_view contents);

} // namespace pfb::gltf
