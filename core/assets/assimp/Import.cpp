#include "core/assets/assimp/Import.h"

#include "core/assets/Refusal.h"
#include "core/assets/assimp/Materials.h"
#include "core/assets/assimp/Meshes.h"
#include "core/assets/assimp/SourceIo.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

namespace pfb {

RawScene importWithAssimp(FileSource* source, const std::filesystem::path& file, std::string_view contents)
{
    Assimp::Importer importer;
    importer.SetIOHandler(makeSourceIo(source, file, contents).release());
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(file.string(), 0);
    if (!scene || !scene->mRootNode) {
        const std::string_view reason = importer.GetErrorString();
        throw reason.contains("bad_alloc") ? Refusal(outOfMemory) : damage(reason);
    }

    std::vector<FlatNode> nodes = flattenNodes(*scene);
    RawScene raw{.materials = readMaterials(*scene)};
    raw.meshes = readMeshes(importer, nodes);
    raw.nodes.reserve(nodes.size());
    for (FlatNode& node : nodes)
        raw.nodes.push_back(std::move(node.raw));
    return raw;
}

} // namespace pfb
