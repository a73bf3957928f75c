#include "tests/support/Damage.h"

#include "tests/support/Files.h"
#include "tests/support/FixtureSource.h"
#include "tests/support/TextFbx.h"

#include <QRegularExpression>

#include <random>

namespace pfb::test {
namespace {

using Chance = std::mt19937;

std::string textFbx()
{
    TextFbx fbx;
    const TextFbx::Id crate = fbx.addCube("crate__dynamic", moved({1, 2, 3}));
    fbx.addMaterial(crate, "oak");
    fbx.addCube("crate_col__box", scaled({2, 2, 2}), crate);
    return fbx.text();
}

std::string withBytesChanged(std::string bytes, Chance& chance)
{
    for (auto count = 1 + chance() % 4; count > 0; --count)
        bytes[chance() % bytes.size()] = static_cast<char>(chance());
    return bytes;
}

/// In text a number is replaced; in binary, eight bytes from anywhere.
std::string withNumberSpoilt(std::string bytes, Chance& chance)
{
    if (bytes.contains('\0')) {
        constexpr std::array values{std::numeric_limits<double>::quiet_NaN(), 1e300, 1e12, -1.0};
        std::memcpy(&bytes[chance() % (bytes.size() - sizeof(double))], &values.at(chance() % values.size()),
                    sizeof(double));
        return bytes;
    }
    constexpr std::array values{"NaN",  "nan",  R"("NaN")", "1e308", "-1e308", "1e30",
                                "1e12", "-1e6", "1e-320",   "-1",    "0",      "4294967296"};
    QString text = QString::fromStdString(bytes);
    QList<QRegularExpressionMatch> numbers;
    for (const QRegularExpressionMatch& number : QRegularExpression(R"(\b\d[\d.]*)").globalMatch(text))
        numbers.append(number);
    const QRegularExpressionMatch& chosen = numbers[static_cast<qsizetype>(chance() % numbers.size())];
    return text.replace(chosen.capturedStart(), chosen.capturedLength(), values.at(chance() % values.size()))
        .toStdString();
}

} // namespace

std::string Specimen::goodContents() const
{
    if (file == "text.pfb.fbx")
        return textFbx();
    return contentsOf(fixture(file == "prefab.toml" ? "settings.toml" : file));
}

Result<LoadedPrefab> Specimen::loadWith(const std::string& contents) const
{
    FixtureSource source(fixture(file), contents);
    return openPrefab(fixture(prefab), {.source = &source, .reading = {.helper = ReadOptions::installed().helper}});
}

std::vector<std::string> Specimen::damaged(int triesOfEachKind) const
{
    const std::string good = goodContents();
    Chance chance(7);
    std::vector<std::string> versions;
    for (int attempt = 0; attempt < triesOfEachKind; ++attempt)
        versions.insert(versions.end(), {good.substr(0, chance() % good.size()), withBytesChanged(good, chance),
                                         withNumberSpoilt(good, chance)});
    return versions;
}

const std::vector<Specimen>& specimens()
{
    static const std::vector<Specimen> all{{"pit.pfb.fbx", "pit.pfb.fbx"},
                                           {"text.pfb.fbx", "text.pfb.fbx"},
                                           {"painted.glb", "painted.glb"},
                                           {"wedge.obj", "wedge.obj", false},
                                           {"wedge.scene", "wedge.scene", false},
                                           {"wedge.mesh", "wedge.mesh"},
                                           {"rig.mochi_scene", "rig.mochi_scene"},
                                           {"rig.mochi_scene", "cube.mochi.json"},
                                           {"rig.mochi_scene", "cube.mochi.h5"},
                                           {"pit.pfb.fbx", "prefab.toml", false},
                                           {"rigged-6100.fbx", "rigged-6100.fbx"},
                                           {"rigged-6100-binary.fbx", "rigged-6100-binary.fbx"},
                                           {"gltf/skin.gltf", "gltf/skin.gltf"},
                                           {"gltf/bodies.gltf", "gltf/bodies.gltf"},
                                           {"gltf/draco.gltf", "gltf/draco.gltf"},
                                           {"gltf/tiles-meshopt.glb", "gltf/tiles-meshopt.glb"},
                                           {"godot3/yard.tscn", "godot3/yard.tscn", false},
                                           {"godot3/yard.scn", "godot3/yard.scn"},
                                           {"godot3/yard-packed.scn", "godot3/yard-packed.scn"},
                                           {"godot3/yard.tscn", "godot3/post.tscn", false}};
    return all;
}

} // namespace pfb::test
