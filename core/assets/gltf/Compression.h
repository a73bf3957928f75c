#pragma once

#include "core/assets/gltf/Accessor.h"

#include <map>

namespace pfb::gltf {

/// A buffer view, from its EXT_meshopt_compression and the bytes that that names.
Bytes decodeMeshopt(const Item& extension, std::string_view packed);

struct DracoMesh {
    Accessor indices;
    std::map<std::string_view, Accessor> attributes;
};

/// Of a primitive that has KHR_draco_mesh_compression.
DracoMesh decodeDraco(const Document& document, const Item& primitive);

} // namespace pfb::gltf
