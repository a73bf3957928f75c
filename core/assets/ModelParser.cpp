#include "core/assets/ModelParser.h"

#include "core/assets/Refusal.h"
#include "core/assets/assimp/Import.h"
#include "core/assets/assimp/TextModels.h"
#include "core/assets/fbx/Reader.h"
#include "core/assets/gltf/Reader.h"

#include <algorithm>

namespace pfb {

namespace {

RawScene parseByEnding(FileSource& source, const std::filesystem::path& file, Bytes& contents)
{
    const std::string ending = lowerCase(file.extension().string());
    if (contents.empty())
        throw Refusal("the file is empty: export it again");
    if (ending == ".fbx")
        return fbx::readScene(asText(contents));
    if (ending == ".gltf" || ending == ".glb")
        return gltf::readScene(source, file.parent_path(), asText(contents));

    if (stopsEarly(file, asText(contents)))
        throw Refusal("it stops in the middle of a mesh, so it is probably cut short: export or copy it again",
                      formatted("line {}", std::ranges::count(contents, '\n') + 1));
    blankFaceComments(file, contents);
    return importWithAssimp(&source, file, asText(contents));
}

} // namespace

Result<RawScene> parseModel(FileSource& source, const std::filesystem::path& file, Bytes contents)
{
    try {
        return parseByEnding(source, file, contents);
    } catch (const Refusal& refusal) {
        return failure(file, refusal.what(), refusal.place);
    } catch (const std::length_error& limit) {
        return failure(file, limit.what());
    }
}

} // namespace pfb
