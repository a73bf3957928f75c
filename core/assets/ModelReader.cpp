#include "core/assets/ModelReader.h"

#include "core/assets/Diagnosis.h"
#include "core/assets/FbxNumbers.h"
#include "core/assets/Header.h"
#include "core/assets/Materials.h"
#include "core/assets/Meshes.h"
#include "core/assets/Nodes.h"
#include "core/assets/SourceIo.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/scene.h>

namespace pfb {

Result<RawScene> readModel(FileSource& source, const std::filesystem::path& file, const ReadOptions& options)
{
    const auto begin = [&](LoadStage stage) {
        if (options.progress)
            options.progress(stage);
    };

    begin(LoadStage::Reading);
    Result<Bytes> bytes = source.read(file);
    if (!bytes)
        return tl::unexpected(bytes.error());
    const std::string_view contents = asText(*bytes);
    if (const Result<void> readable = screenModel(file, contents); !readable)
        return tl::unexpected(readable.error());

    begin(LoadStage::Parsing);
    const Encoding encoding = encodingOf(file, contents);
    exposeNonNumbers(*bytes, encoding);
    Assimp::Importer importer;
    importer.SetIOHandler(makeSourceIo(source, file, contents).release());
    // With pivots off, Assimp misplaces geometry from Maya and 3ds Max. flattenNodes() folds its helper nodes instead.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(file.string(), 0);
    if (!scene || !scene->mRootNode)
        return tl::unexpected(explainRefusal(file, contents, importer.GetErrorString()));

    RawScene raw;
    raw.header = readHeader(*scene, contents);
    raw.materials = readMaterials(*scene, encoding);
    std::vector<FlatNode> nodes = flattenNodes(*scene, encoding);
    Result<std::vector<SharedMesh>> meshes = readMeshes(importer, nodes, encoding);
    if (!meshes)
        return failure(file, meshes.error().cause, meshes.error().place);
    raw.meshes = std::move(*meshes);
    raw.nodes.reserve(nodes.size());
    for (FlatNode& node : nodes)
        raw.nodes.push_back(std::move(node.raw));

    begin(LoadStage::Building);
    return raw;
}

} // namespace pfb
