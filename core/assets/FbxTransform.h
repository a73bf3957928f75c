#pragma once

#include <glm/glm.hpp>

struct aiNode;

namespace pfb {

/// How a node takes on its parent's scale. The values are those of FBX's InheritType.
enum class InheritType {
    ScaleAlongOwnAxes = 0, ///< "RrSs": the parent's scale applies along the child's axes, so nothing shears.
    Matrix = 1,            ///< "RSrs": a plain product of matrices.
    SkipParentScale = 2,   ///< "Rrs": Maya's segment scale compensation.
};

/// One node of the file, from the chain of helper nodes that Assimp splits its pivots and offsets into.
struct FoldedNode {
    const aiNode* node = nullptr;        ///< Has the name, the meshes and the metadata.
    const aiNode* childHolder = nullptr; ///< Has the children.
    glm::dmat4 local{1};
    glm::dmat4 geometric{1};
    glm::dvec3 scale{1}; ///< The scale within `local`, with its signs.
    InheritType inheritType = InheritType::Matrix;

    /// A node of a format that has no helpers.
    static FoldedNode plain(const aiNode& node);
};

FoldedNode foldHelpers(const aiNode& first);

/// What a node hands down to its children.
struct Inheritance {
    glm::dmat4 world{1};
    glm::dmat4 unscaledWorld{1}; ///< `world` without `scale`.
    glm::dvec3 scale{1};
    glm::dvec3 scaleFromAbove{1}; ///< The share of `scale` that is not the node's own.
};

Inheritance inherit(const Inheritance& parent, const FoldedNode& child);

} // namespace pfb
