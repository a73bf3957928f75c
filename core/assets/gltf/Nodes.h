#pragma once

#include "core/assets/RawScene.h"
#include "core/assets/gltf/Document.h"

namespace pfb::gltf {

/// All of a file's nodes, by their index, whichever scene they are in.
struct NodeForest {
    /// Throws Refusal unless they make trees.
    explicit NodeForest(const Document& document);

    std::vector<std::vector<std::size_t>> children;
    std::vector<std::size_t> roots;
    std::vector<glm::dmat4> worlds;
};

/// Where EXT_mesh_gpu_instancing puts a node's mesh, in the node's frame; without that, once at its origin.
std::vector<glm::dmat4> instancesOf(const Document& document, const Item& node);

/// Gives a node its light or camera, and its extras.
void addValues(RawNode& raw, const Document& document, const Item& node);

} // namespace pfb::gltf
