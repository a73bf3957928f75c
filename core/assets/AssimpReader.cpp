#include "core/assets/AssimpReader.h"

#include "core/assets/AssimpValues.h"
#include "core/assets/Diagnosis.h"
#include "core/assets/FbxNumbers.h"
#include "core/assets/FbxShards.h"
#include "core/assets/GltfExtras.h"
#include "core/assets/Header.h"
#include "core/assets/Materials.h"
#include "core/assets/Merge.h"
#include "core/assets/Meshes.h"
#include "core/assets/SourceIo.h"
#include "core/assets/TextModels.h"
#include "core/tasks/Parallel.h"

#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/scene.h>

#include <atomic>
#include <thread>

namespace pfb {
namespace {

namespace fs = std::filesystem;

Result<ParsedScene> importWithAssimp(FileSource& source, const fs::path& file, std::string_view contents)
{
    const Encoding encoding = encodingOf(file, contents);
    Assimp::Importer importer;
    importer.SetIOHandler(makeSourceIo(source, file, contents).release());
    // With pivots off, Assimp misplaces geometry from Maya and 3ds Max. flattenNodes() folds its helper nodes instead.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(file.string(), 0);
    if (!scene || !scene->mRootNode)
        return std::unexpected(explainRefusal(file, contents, importer.GetErrorString()));

    // Where the right reader declines, Assimp tries the others, and that for OBJ takes nearly anything.
    const std::string reader = toText(metadataOr(scene->mMetaData, AI_METADATA_SOURCE_FORMAT, aiString()));
    if (encoding == Encoding::Gltf && !reader.starts_with("glTF"))
        return std::unexpected(explainRefusal(file, contents, "it is not whole glTF"));

    ParsedScene parsed{{.header = readHeader(*scene, contents), .materials = readMaterials(*scene, encoding)}};
    std::vector<FlatNode> nodes = flattenNodes(*scene, encoding);
    Result<DistinctMeshes> distinct = readMeshes(importer, nodes, encoding);
    if (!distinct)
        return failure(file, distinct.error().cause, distinct.error().place);
    if (encoding == Encoding::Gltf)
        addGltfExtras(contents, *scene, nodes, parsed.raw);
    parsed.raw.meshes = std::move(distinct->meshes);
    parsed.meshHashes = std::move(distinct->hashes);
    parsed.raw.nodes.reserve(nodes.size());
    for (FlatNode& node : nodes)
        parsed.raw.nodes.push_back(std::move(node.raw));
    return parsed;
}

/// Nothing if there is anything wrong with the file.
std::optional<RawScene> importInShards(FileSource& source, const fs::path& file, fbx::File records)
{
    const fbx::Shards shards(std::move(records), std::thread::hardware_concurrency());
    std::vector<ParsedScene> scenes(shards.count());
    std::atomic<bool> isSound = true;
    parallelFor(scenes.size(), [&](std::size_t shard) {
        if (Result<ParsedScene> scene = importWithAssimp(source, file, shards.write(shard)))
            scenes[shard] = std::move(*scene);
        else
            isSound = false;
    });
    if (!isSound)
        return std::nullopt;
    return mergeShards(std::move(scenes));
}

} // namespace

Result<RawScene> parseModel(FileSource& source, const fs::path& file, Bytes contents)
{
    if (const Result<void> readable = screenModel(file, asText(contents)); !readable)
        return std::unexpected(readable.error());
    const Encoding encoding = encodingOf(file, asText(contents));
    exposeNonNumbers(contents, encoding);
    blankFaceComments(file, contents);

    if (encoding != Encoding::BinaryFbx)
        return importWithAssimp(source, file, asText(contents)).transform([](ParsedScene&& parsed) {
            return std::move(parsed.raw);
        });
    std::optional<fbx::File> records = fbx::readRecords(asText(contents));
    const bool isWhole = records.has_value();
    if (std::optional<RawScene> scene = records ? importInShards(source, file, std::move(*records)) : std::nullopt)
        return std::move(*scene);
    // Given the file as it is, Assimp can say at which offset it is damaged.
    return importWithAssimp(source, file, asText(contents)).and_then([&](ParsedScene&& parsed) -> Result<RawScene> {
        if (!isWhole)
            return failure(file, "the file is damaged or cut short: export or copy it again");
        return std::move(parsed.raw);
    });
}

} // namespace pfb
