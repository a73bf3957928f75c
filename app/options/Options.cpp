#include "app/options/Options.h"

#include "core/config/ConfigReader.h"
#include "core/model/Text.h"

#include <QStringList>

#include <algorithm>
#include <ranges>

namespace pfb {
namespace {

void addOverlays(CLI::App& app, OverlaySet& overlays)
{
    std::vector<std::string> words{"none"};
    for (const Overlay overlay : allOverlays)
        words.emplace_back(styleOf(overlay).id);
    const auto choose = [&overlays](const std::vector<std::string>& chosen) {
        for (const Overlay overlay : allOverlays)
            overlays.set(overlay, std::ranges::contains(chosen, styleOf(overlay).id));
    };
    app.add_option_function<std::vector<std::string>>("--overlays", choose, "Draw only these; all unless given")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(words))
        ->type_name("LIST");
}

void addImportOption(CLI::App& app, const ImportOption& option, ImportSettings& settings)
{
    CLI::Option* flag = app.add_option_function<std::string>(
        option.flag(), [&](const std::string& text) { settings[std::string(option.key)] = text; },
        std::string(option.help));
    std::vector<std::string> known;
    for (const ImportOption::Choice& choice : option.choices)
        known.emplace_back(choice.word);
    if (known.empty())
        flag->type_name("FOLDER");
    else
        flag->check(CLI::IsMember(known))->type_name("");
}

void addCameraOptions(CLI::App& app, Snapshot& snapshot)
{
    app.add_option_function<std::string>(
           "--view", [&snapshot](const std::string& name) { snapshot.direction = axisView({}, name); },
           "Look along an axis, without perspective")
        ->check(CLI::IsMember({"front", "side", "top"}))
        ->type_name("");
    app.add_flag("--orthographic", snapshot.direction.isOrthographic, "Without perspective");
    addNumbers(app, "--camera", "X,Y,Z,YAW,PITCH,DISTANCE,FOV", "Its target, and from where it looks at that",
               [&snapshot](const auto& n) {
                   if (!isFinite(glm::dvec3(n[0], n[1], n[2])) || !isFinite(glm::dvec3(n[3], n[4], n[5])) ||
                       !(n[5] > 0 && n[6] > 0 && n[6] < 180))
                       throw CLI::ValidationError(
                           "--camera",
                           "it needs finite numbers, a distance above zero, and a field of view between 0 and 180");
                   snapshot.camera = {{n[0], n[1], n[2]}, n[3], n[4], n[5], n[6], snapshot.direction.isOrthographic};
               });
}

void addDisplayOptions(CLI::App& app, Display& display)
{
    addOverlays(app, display.overlays);
    addChoice(app, "--shading", display.shading, words::shadings, "How meshes are drawn");
    app.add_flag("--x-ray", display.xRay, "Overlays show through meshes");
    app.add_flag("--labels", display.labels, "Name the objects");
    const auto cut = [&display](const std::string& text) {
        const auto axis = std::ranges::find(words::axes, text.substr(0, text.find(',')),
                                            &words::Choices<std::optional<int>>::value_type::first);
        bool isNumber = false;
        const double offset = QString::fromStdString(text).section(',', 1).toDouble(&isNumber);
        if (axis == words::axes.end() || !isNumber || !std::isfinite(offset))
            throw CLI::ValidationError("--section",
                                       formatted("expected an axis and a number, such as y,2.5, not \"{}\"", text));
        display.section = {*axis->second, offset};
    };
    app.add_option_function<std::string>("--section", cut, "Cut away all beyond this plane")->type_name("AXIS,METRES");
    addNumbers(app, "--figure", "X,Y,Z", "Stand a 1.8 m figure here",
               [&display](const auto& n) { display.figure = {n[0], n[1], n[2]}; });
}

} // namespace

void addPath(CLI::App& app, const std::string& name, std::filesystem::path& path, const std::string& help,
             bool required)
{
    app.add_option_function<std::string>(
           name, [&path](const std::string& text) { path = text; }, help)
        ->type_name("FILE")
        ->required(required);
}

void addNumbers(CLI::App& app, const std::string& name, const std::string& shape, const std::string& help,
                const std::function<void(const std::vector<double>&)>& use)
{
    const auto parse = [=](const std::string& text) {
        std::vector<double> numbers;
        bool isValid = std::ranges::count(text, ',') == std::ranges::count(shape, ',');
        for (const QString& part : QString::fromStdString(text).split(','))
            numbers.push_back(isValid ? part.toDouble(&isValid) : 0);
        if (!isValid)
            throw CLI::ValidationError(name, formatted("expected {} in numbers such as -1.5, not \"{}\"", shape, text));
        use(numbers);
    };
    app.add_option_function<std::string>(name, parse, help)->type_name(shape);
}

void addRepeated(CLI::App& app, const std::string& name, const std::string& shape, std::vector<std::string>& values,
                 const std::string& help)
{
    app.add_option(name, values, help + "; may be repeated")->type_name(shape)->allow_extra_args(false);
}

void addPlayerOptions(CLI::App& app, PlayerOverrides& player, std::string_view prefix)
{
    CLI::App& group = *app.add_option_group("Player");
    for (auto&& [measure, value] : std::views::zip(playerMeasures, player.measures)) {
        addNumber(group, "--" + playerFlag(measure, prefix), measure.value == &Player::slope ? "DEGREES" : "METRES",
                  value,
                  formatted("{}; {} unless given here or under [player]", measure.label, Player().*measure.value));
    }
    addRepeated(group, formatted("--{}layers", prefix), "NAME", player.layers, "A layer that blocks the player");
}

void addLoadOptions(CLI::App& app, LoadOptions& options)
{
    options.reading = ReadOptions::installed();
    app.add_flag_callback(
        "--no-cache", [&options] { options.reading.cache.clear(); }, "Read the file afresh, and keep nothing of it");
    addPath(app, "--config", options.configFile, "Use this in place of the nearest prefab.toml", false);
    for (const ImportOption& option : allImportOptions())
        if (!option.label.empty())
            addImportOption(app, option, options.import);

    Placement& placement = options.placement;
    CLI::App& group = *app.add_option_group("Placement");
    group.add_option("--name", placement.name, "Paths become NAME/child/...")->type_name("NAME");
    addNumbers(group, "--scale", "S", "Uniform scale", [&placement](const auto& n) { placement.scale = n[0]; });
    addNumbers(group, "--rotation", "X,Y,Z,W", "A quaternion",
               [&placement](const auto& n) { placement.rotation = glm::dquat(n[3], n[0], n[1], n[2]); });
    addNumbers(group, "--translation", "X,Y,Z", "Metres, with Y up",
               [&placement](const auto& n) { placement.translation = {n[0], n[1], n[2]}; });
    group.add_flag_callback(
        "--no-scene-settings", [&placement] { placement.useSceneSettings = false; },
        "Leave out the file's own settings, such as its gravity");
}

void addDropOptions(CLI::App& app, DropSettings& settings)
{
    addChoice(app, "--mode", settings.mode, words::modes,
              "What falls: the dynamic bodies, every body, or probes; authored unless given");
    addNumbers(app, "--at", "X,Y,Z", "Drop one probe, with its foot at this point", [&settings](const auto& n) {
        settings.mode = DropMode::Point;
        settings.point = {n[0], n[1], n[2]};
    });
    app.get_option("--at")->excludes("--mode");
    addChoice(app, "--probe", settings.probe, words::probes, "The probe; a capsule is a player, and stays upright");
    addNumber(app, "--probe-size", "METRES", settings.probeSize, "Across a probe, or the height of a capsule");
    addNumber(app, "--height", "METRES", settings.height, "How high loose bodies, a whole prop or probes start");
    addNumber(app, "--gravity", "M/S2", settings.gravity, "The prefab's own, or 9.81, unless given");
    addNumber(app, "--duration", "SECONDS", settings.duration, "The longest that the test runs; 10 unless given");
    addNumber(app, "--friction", "MU", settings.friction, "For every body, in place of its own");
    addChoice(app, "--ground", settings.ground, words::grounds,
              "A ground plane; auto adds one if nothing static blocks");
    addNumbers(app, "--ground-height", "Y", "Adds a ground plane at this height", [&settings](const auto& n) {
        settings.groundHeight = n[0];
        settings.ground = settings.ground == Ground::Off ? Ground::Off : Ground::On;
    });
}

void addSnapshotOptions(CLI::App& app, Snapshot& snapshot)
{
    CLI::App& view = *app.add_option_group("View");
    addCameraOptions(view, snapshot);
    addDisplayOptions(view, snapshot.display);
    for (const auto& [name, paths, help] : {std::tuple("--select", &snapshot.selection, "An object to select"),
                                            std::tuple("--hide", &snapshot.hidden, "An object to hide"),
                                            std::tuple("--isolate", &snapshot.isolated, "An object to show alone")})
        addRepeated(view, name, "PATH", *paths, help);
    addChoice(view, "--audit", snapshot.audit, words::auditViews, "Paint the audit's places, or its heat map");
    view.add_flag("--walk", snapshot.showsWalk, "Paint the floor that the player reaches, and the walk's faults");
    CLI::App& drop = *app.add_option_group("Drop");
    addNumber(drop, "--time", "SECONDS", snapshot.moment, "Show this moment of the drop");
    addDropOptions(drop, snapshot.drop);
    addPlayerOptions(app, snapshot.player, snapshotPlayerPrefix);
}

} // namespace pfb
