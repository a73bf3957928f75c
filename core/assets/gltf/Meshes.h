#pragma once

#include "core/assets/gltf/Document.h"
#include "core/model/Mesh.h"

namespace pfb::gltf {

/// A mesh as one node has it.
struct PosedMesh {
    Item mesh;
    std::vector<double> weights;    ///< Of its morph targets.
    std::vector<glm::dmat4> joints; ///< How each joint of its skin moves it, in the node's frame.
};

/// One part for each primitive, with the UVs that its material's texture has.
SharedMesh readMesh(const Document& document, const PosedMesh& posed);

} // namespace pfb::gltf
