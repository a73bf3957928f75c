// A libFuzzer target for each family of parsers that is ours. PFB_FUZZ chooses one; "packaging/dev.sh fuzz" runs them.

#include "core/assets/assimp/TextModels.h"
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

/// In this process, so that the fuzzer sees into the parser. Assimp gets only what we have checked and written.
void fuzzModel(const char* name, std::string_view contents)
{
    test::FixtureSource source(fixtures / name, contents);
    if (const auto loaded = openPrefab(fixtures / name, {.source = &source}))
        test::checkInvariants(*check(*loaded).prefab);
}

void fuzzTextModels(std::string_view contents)
{
    Bytes bytes(contents.begin(), contents.end());
    for (const char* name : {"a.obj", "a.ply", "a.off", "a.stl"})
        if (!stopsEarly(name, contents))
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
    } else if (target == "godot") {
        loadWith("godot3/yard.tscn", "godot3/yard.tscn", contents);
    } else if (target == "config") {
        loadWith("wedge.scene", "prefab.toml", contents);
    } else if (target == "text") {
        fuzzTextModels(contents);
    } else {
        fuzzModel(target == "gltf" ? "a.gltf" : "a.fbx", contents);
    }
    return 0;
}
