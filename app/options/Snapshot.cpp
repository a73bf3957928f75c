#include "app/options/Snapshot.h"

#include "app/options/Words.h"
#include "core/model/Text.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace pfb {
namespace {

/// Numbers are written in full, so that the same drop gives the same hash.
class Flags {
public:
    std::vector<std::string> words;

    template <typename Value>
    void add(bool isWanted, std::string_view flag, const Value& value)
    {
        if (isWanted)
            words.push_back(formatted("--{}={}", flag, value));
    }

    void add(const char* flag, const std::optional<double>& value) { add(value.has_value(), flag, value.value_or(0)); }

    void add(bool isWanted, const char* flag)
    {
        if (isWanted)
            words.push_back(formatted("--{}", flag));
    }
};

std::string commas(const glm::dvec3& v)
{
    return formatted("{},{},{}", v.x, v.y, v.z);
}

void addLoadFlags(Flags& flags, const LoadOptions& options)
{
    const Placement& placement = options.placement;
    const glm::dquat& q = placement.rotation;
    flags.add(!options.configFile.empty(), "config", fullPath(options.configFile).string());
    for (const ImportOption& option : allImportOptions()) {
        const std::string text = option.label.empty() ? "" : options.import.text(option);
        flags.add(!text.empty(), option.flag().substr(2),
                  option.type == ImportOption::Type::Folder ? fullPath(text).string() : text);
    }
    flags.add(!placement.name.empty(), "name", placement.name);
    flags.add(placement.scale != 1, "scale", placement.scale);
    flags.add(q != Placement().rotation, "rotation", formatted("{},{}", commas({q.x, q.y, q.z}), q.w));
    flags.add(placement.translation != glm::dvec3(0), "translation", commas(placement.translation));
    flags.add(!placement.useSceneSettings, "no-scene-settings");
}

void addDisplayFlags(Flags& flags, const Display& display)
{
    std::vector<std::string_view> shown;
    for (const Overlay overlay : allOverlays)
        if (display.overlays.shows(overlay))
            shown.emplace_back(styleOf(overlay).id);
    flags.add(shown.size() < allOverlays.size(), "overlays", shown.empty() ? "none" : joined(shown, ","));
    flags.add(display.shading != Shading::Shaded, "shading", words::of(words::shadings, display.shading));
    flags.add(display.xRay, "x-ray");
    flags.add(display.labels, "labels");
    if (display.section)
        flags.add(true, "section",
                  formatted("{},{}", words::of(words::axes, display.section->axis), display.section->offset));
    flags.add(display.figure.has_value(), "figure", commas(display.figure.value_or(glm::dvec3(0))));
}

void addDropFlags(Flags& flags, const DropSettings& drop)
{
    if (drop.mode == DropMode::Point)
        flags.add(true, "at", commas(drop.point));
    else
        flags.add(drop.mode != DropMode::Authored, "mode", words::of(words::modes, drop.mode));
    flags.add(drop.probe != ProbeKind::Ball, "probe", words::of(words::probes, drop.probe));
    flags.add("probe-size", drop.probeSize);
    flags.add("height", drop.height);
    flags.add("gravity", drop.gravity);
    flags.add("friction", drop.friction);
    flags.add(drop.duration != DropSettings().duration, "duration", drop.duration);
    flags.add(drop.ground != Ground::Automatic, "ground", words::of(words::grounds, drop.ground));
    flags.add("ground-height", drop.groundHeight);
}

} // namespace

std::string playerFlag(const PlayerMeasure& measure, std::string_view prefix)
{
    std::string flag = formatted("{}{}", prefix, measure.key);
    std::ranges::replace(flag, '_', '-');
    return flag;
}

Camera axisView(Camera camera, std::string_view name)
{
    camera.yaw = name == "side" ? 90 : 0;
    camera.pitch = name == "top" ? 90 : 0;
    camera.isOrthographic = true;
    return camera;
}

Result<std::vector<ObjectId>> objectsAt(const Prefab& prefab, const std::vector<std::string>& paths)
{
    std::unordered_map<std::string_view, ObjectId> byPath;
    for (ObjectId id = 0; id < prefab.objects.size() && !paths.empty(); ++id)
        byPath[prefab.objects[id].path] = id;
    std::vector<ObjectId> objects;
    for (const std::string& path : paths) {
        if (!byPath.contains(path))
            return failure(prefab.file, formatted("it has no object with the path \"{}\"", path));
        objects.push_back(byPath[path]);
    }
    return objects;
}

Result<Visibility> visibilityOf(const Prefab& prefab, const Snapshot& snapshot)
{
    return objectsAt(prefab, snapshot.hidden).and_then([&](const std::vector<ObjectId>& hidden) {
        return objectsAt(prefab, snapshot.isolated).transform([&](const std::vector<ObjectId>& isolated) {
            return Visibility{hidden, isolated};
        });
    });
}

std::vector<std::string> flagsFor(const LoadOptions& options, const Snapshot& snapshot)
{
    Flags flags;
    addLoadFlags(flags, options);
    if (const auto& c = snapshot.camera) {
        flags.add(true, "camera",
                  formatted("{},{},{},{},{}", commas(c->target), c->yaw, c->pitch, c->distance, c->fieldOfView));
        flags.add(c->isOrthographic, "orthographic");
    }
    addDisplayFlags(flags, snapshot.display);
    for (const std::string& path : snapshot.selection)
        flags.add(true, "select", path);
    for (const std::string& path : snapshot.hidden)
        flags.add(true, "hide", path);
    for (const std::string& path : snapshot.isolated)
        flags.add(true, "isolate", path);
    addDropFlags(flags, snapshot.drop);
    flags.add("time", snapshot.moment);
    flags.add(snapshot.audit != AuditView::Off, "audit", words::of(words::auditViews, snapshot.audit));
    flags.add(snapshot.showsWalk, "walk");
    for (const auto& [measure, value] : std::views::zip(playerMeasures, snapshot.player.measures))
        flags.add(value.has_value(), playerFlag(measure, snapshotPlayerPrefix), value.value_or(0));
    for (const std::string& layer : snapshot.player.layers)
        flags.add(true, formatted("{}layers", snapshotPlayerPrefix), layer);
    return flags.words;
}

std::string shellLine(const std::vector<std::string>& words)
{
    constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    std::vector<std::string> quoted;
    for (const std::string& word : words) {
        const bool isPlain = !word.empty() && word.find_first_not_of(harmless) == std::string::npos;
        quoted.push_back(isPlain ? word
                                 : '\'' + QString::fromStdString(word).replace("'", R"('\'')").toStdString() + '\'');
    }
    return joined(quoted, " ");
}

} // namespace pfb
