// A libFuzzer target for each family of parsers that is ours. PFB_FUZZ chooses one; "packaging/dev.sh fuzz" runs them.

#include "core/assets/Diagnosis.h"
#include "core/assets/FbxNumbers.h"
#include "core/assets/FbxShards.h"
#include "core/assets/TextModels.h"
#include "core/formats/Load.h"
#include "core/rules/Checks.h"
#include "tests/support/FixtureSource.h"
#include "tests/support/Invariants.h"

namespace {

using namespace pfb;

const std::filesystem::path fixtures = PFB_SOURCE_DIR "/tests/fixtures";

void loadWith(const char* prefab, const char* replaced, std::string_view contents)
{
    test::FixtureSource source(fixtures / replaced, contents);
    if (const auto loaded =
            openPrefab(fixtures / prefab, {.source = &source, .reading = {.helper = ReadOptions::installed().helper}}))
        test::checkInvariants(*check(*loaded).prefab);
}

/// All that is done to an FBX file before Assimp gets it. What is written must be readable again.
void fuzzFbx(std::string_view contents)
{
    Bytes bytes(contents.begin(), contents.end());
    if (!screenModel("a.fbx", contents))
        return;
    exposeNonNumbers(bytes, encodingOf("a.fbx", contents));
    if (std::optional<fbx::File> file = fbx::readRecords(asText(bytes))) {
        const fbx::Shards shards(std::move(*file), 2);
        for (std::size_t shard = 0; shard < shards.count(); ++shard)
            if (!fbx::readRecords(shards.write(shard)))
                throw std::logic_error("a shard does not add up");
    }
}

void fuzzTextModels(std::string_view contents)
{
    Bytes bytes(contents.begin(), contents.end());
    for (const char* name : {"a.obj", "a.ply", "a.off", "a.stl"})
        if (screenModel(name, contents))
            blankFaceComments(name, bytes);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const std::string_view target = std::getenv("PFB_FUZZ") ? std::getenv("PFB_FUZZ") : "fbx";
    const std::string_view contents(data, size);
    if (target == "mukia") {
        loadWith("wedge.scene", contents.starts_with('{') ? "wedge.mesh" : "wedge.scene", contents);
    } else if (target == "superdex") {
        loadWith("a.mochi_scene", "a.mochi_scene", contents);
        loadWith("cubes.mochi_prefab", "cube.mochi.json", contents);
    } else if (target == "config") {
        loadWith("wedge.scene", "prefab.toml", contents);
    } else if (target == "text") {
        fuzzTextModels(contents);
    } else {
        fuzzFbx(contents);
    }
    return 0;
}
