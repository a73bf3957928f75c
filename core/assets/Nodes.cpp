#include "core/assets/Nodes.h"

#include "core/assets/AssimpValues.h"
#include "core/assets/FbxTransform.h"
#include "core/assets/NodeValues.h"
#include "core/model/Prefab.h"

#include <assimp/scene.h>

#include <unordered_map>

namespace pfb {
namespace {

struct Attachment {
    NodeKind kind;
    glm::dvec3 forward;
    Properties values;
};

/// Assimp ties lights and cameras to their nodes by name only.
std::unordered_map<std::string, Attachment> attachmentsByName(const aiScene& scene, Encoding encoding)
{
    std::unordered_map<std::string, Attachment> attachments;
    const auto attach = [&](const aiString& name, NodeKind kind, const aiVector3D& forward, Properties values) {
        attachments[toText(name)] = {kind, forward.SquareLength() > 0 ? toGlm(forward) : glm::vec3(0, 0, -1),
                                     std::move(values)};
    };
    for (unsigned i = 0; i < scene.mNumLights; ++i)
        attach(scene.mLights[i]->mName, NodeKind::Light, scene.mLights[i]->mDirection, lightValues(*scene.mLights[i]));
    for (unsigned i = 0; i < scene.mNumCameras; ++i)
        attach(scene.mCameras[i]->mName, NodeKind::Camera, scene.mCameras[i]->mLookAt,
               cameraValues(*scene.mCameras[i], encoding));
    return attachments;
}

/// Assimp makes up a root to hold a file's top nodes, except for a glTF scene that has just one.
bool hasOwnRoot(const aiScene& scene, Encoding encoding)
{
    const aiNode& root = *scene.mRootNode;
    return root.mNumMeshes > 0 ||
           (encoding == Encoding::Gltf && (root.mName != aiString("ROOT") || root.mNumChildren == 1));
}

/// Assimp adds "-0", "-1" and so on to the parts of a glTF mesh.
std::string meshNameOf(const aiScene& scene, const aiNode& node, Encoding encoding)
{
    const std::string name =
        node.mMeshes[0] < scene.mNumMeshes ? toText(scene.mMeshes[node.mMeshes[0]]->mName, encoding) : "";
    return encoding == Encoding::Gltf && node.mNumMeshes > 1 ? name.substr(0, name.rfind('-')) : name;
}

struct Visit {
    const aiNode* node;
    std::optional<ObjectId> parent;
};

void pushChildren(std::vector<Visit>& pending, const aiNode& node, std::optional<ObjectId> parent)
{
    for (unsigned i = node.mNumChildren; i > 0; --i)
        pending.push_back({node.mChildren[i - 1], parent});
}

} // namespace

std::vector<FlatNode> flattenNodes(const aiScene& scene, Encoding encoding)
{
    const auto attachments = attachmentsByName(scene, encoding);
    std::vector<FlatNode> nodes;
    std::vector<Inheritance> inherited;

    std::vector<Visit> pending;
    if (hasOwnRoot(scene, encoding))
        pending.push_back({scene.mRootNode, std::nullopt});
    else
        pushChildren(pending, *scene.mRootNode, std::nullopt);

    while (!pending.empty()) {
        const Visit visit = pending.back();
        pending.pop_back();
        const FoldedNode folded = encoding == Encoding::BinaryFbx || encoding == Encoding::TextFbx
                                      ? foldHelpers(*visit.node)
                                      : FoldedNode::plain(*visit.node);
        const aiNode& source = *folded.node;
        inherited.push_back(inherit(visit.parent ? inherited[*visit.parent] : Inheritance{}, folded));

        RawNode raw{.name = toText(source.mName, encoding), .parent = visit.parent, .world = inherited.back().world};
        if (source.mNumMeshes > 0) {
            raw.kind = NodeKind::Mesh;
            raw.meshName = meshNameOf(scene, source, encoding);
        } else if (const auto found = attachments.find(toText(source.mName));
                   found != attachments.end() && !metadataOr(source.mMetaData, "IsNull", false)) {
            raw.kind = found->second.kind;
            raw.forward = found->second.forward;
            raw.properties = found->second.values;
        }
        if (encoding == Encoding::BinaryFbx || encoding == Encoding::TextFbx)
            raw.properties.append_range(fbxUserProperties(source, encoding));
        pushChildren(pending, *folded.childHolder, ObjectId(nodes.size()));
        nodes.push_back({std::move(raw), &source, folded.geometric});
    }
    return nodes;
}

} // namespace pfb
