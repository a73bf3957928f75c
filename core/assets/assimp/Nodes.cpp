#include "core/assets/assimp/Nodes.h"

#include "core/assets/assimp/Values.h"

#include <assimp/scene.h>

namespace pfb {

std::vector<FlatNode> flattenNodes(const aiScene& scene)
{
    std::vector<std::pair<const aiNode*, std::optional<ObjectId>>> pending;
    const auto pushChildren = [&](const aiNode& node, std::optional<ObjectId> parent) {
        for (unsigned i = node.mNumChildren; i > 0; --i)
            pending.emplace_back(node.mChildren[i - 1], parent);
    };
    // Assimp makes up a root to hold a file's top nodes.
    if (scene.mRootNode->mNumMeshes > 0)
        pending.emplace_back(scene.mRootNode, std::nullopt);
    else
        pushChildren(*scene.mRootNode, std::nullopt);

    std::vector<FlatNode> nodes;
    while (!pending.empty()) {
        const auto [source, parent] = pending.back();
        pending.pop_back();
        RawNode raw{.name = toText(source->mName),
                    .parent = parent,
                    .world = (parent ? nodes[*parent].raw.world : glm::dmat4(1)) * toGlm(source->mTransformation)};
        if (source->mNumMeshes > 0) {
            raw.kind = NodeKind::Mesh;
            raw.meshData = source->mMeshes[0];
            raw.meshName = raw.meshData < scene.mNumMeshes ? toText(scene.mMeshes[raw.meshData]->mName) : "";
        }
        pushChildren(*source, ObjectId(nodes.size()));
        nodes.push_back({std::move(raw), source});
    }
    return nodes;
}

} // namespace pfb
