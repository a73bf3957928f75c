#include "core/assets/FbxTransform.h"

#include "core/assets/AssimpValues.h"
#include "core/model/Geometry.h"

#include <assimp/scene.h>

#include <optional>
#include <string_view>

namespace pfb {
namespace {

/// "Translation" for "name_$AssimpFbx$_Translation"; empty for a node that is no helper.
std::string_view helperRole(const aiNode& node)
{
    constexpr std::string_view marker = "_$AssimpFbx$_";
    const std::string_view name(node.mName.data, node.mName.length);
    const std::size_t at = name.rfind(marker);
    // Only the file's own nodes carry metadata, whatever they are called.
    return at == std::string_view::npos || node.mMetaData ? "" : name.substr(at + marker.size());
}

bool undoesGeometric(const aiNode& node)
{
    const std::string_view role = helperRole(node);
    return role.starts_with("Geometric") && role.ends_with("Inverse");
}

glm::dmat4 withoutScale(glm::dmat4 matrix, const glm::dvec3& scale)
{
    for (int axis = 0; axis < 3; ++axis)
        if (scale[axis] != 0)
            matrix[axis] /= scale[axis];
    return matrix;
}

} // namespace

FoldedNode FoldedNode::plain(const aiNode& node)
{
    return {.node = &node, .childHolder = &node, .local = toGlm(node.mTransformation)};
}

FoldedNode foldHelpers(const aiNode& first)
{
    const aiNode* node = &first;
    while (!helperRole(*node).empty() && node->mNumChildren == 1)
        node = node->mChildren[0];

    FoldedNode folded = FoldedNode::plain(*node);
    folded.scale = decompose(folded.local).scale;
    // Assimp passes on InheritType and RotationActive, but applies neither.
    folded.inheritType = static_cast<InheritType>(glm::clamp(metadataOr(node->mMetaData, "InheritType", 0), 0, 2));
    const bool rotationActive = metadataOr(node->mMetaData, "RotationActive", false) &&
                                !metadataOr(node->mMetaData, "RotationSpaceForLimitOnly", false);

    for (const aiNode* helper = &first; helper != node; helper = helper->mChildren[0]) {
        const std::string_view role = helperRole(*helper);
        const glm::dmat4 matrix = toGlm(helper->mTransformation);
        if (role == "Scaling")
            folded.scale = {matrix[0][0], matrix[1][1], matrix[2][2]};
        if (role.starts_with("Geometric"))
            folded.geometric *= matrix;
        else if (rotationActive || (role != "PreRotation" && role != "PostRotation"))
            folded.local *= matrix;
    }
    while (folded.childHolder->mNumChildren == 1 && undoesGeometric(*folded.childHolder->mChildren[0]))
        folded.childHolder = folded.childHolder->mChildren[0];
    return folded;
}

Inheritance inherit(const Inheritance& parent, const FoldedNode& child)
{
    glm::dmat4 rigid = withoutScale(child.local, child.scale);
    if (child.inheritType == InheritType::Matrix)
        return {parent.world * child.local, parent.world * rigid, child.scale};

    rigid[3] *= glm::dvec4(parent.scale, 1);
    const glm::dvec3 above = child.inheritType == InheritType::ScaleAlongOwnAxes ? parent.scale : parent.scaleFromAbove;
    const glm::dmat4 unscaled = parent.unscaledWorld * rigid;
    return {glm::scale(unscaled, above * child.scale), unscaled, above * child.scale, above};
}

} // namespace pfb
