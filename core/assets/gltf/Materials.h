#pragma once

#include "core/assets/RawScene.h"
#include "core/assets/gltf/Document.h"

namespace pfb::gltf {

/// How a material's texture lies on a mesh.
struct UvMapping {
    std::size_t set = 0;
    glm::mat3x2 transform{1};
};

/// That of its base colour, or else of its first other texture. The material may be absent.
UvMapping uvMappingOf(const Item& material);

/// Those of the file, and then one for the faces that have none.
std::vector<RawMaterial> readMaterials(const Document& document);

} // namespace pfb::gltf
