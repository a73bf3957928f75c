#include "app/cli/Arguments.h"

#include "app/cli/Io.h"

#include <QStringList>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace pfb::cli {
namespace {

constexpr int largestPicture = 8192;

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

/// An option that takes one of a few words. CLI11's own mapping would show and accept the enum's numbers too.
template <typename Value>
void addChoice(CLI::App& app, const std::string& name, Value& value, const Choices<Value>& choices,
               const std::string& help)
{
    std::vector<std::string> words;
    for (const auto& choice : choices)
        words.push_back(choice.first);
    const auto choose = [&value, choices](const std::string& word) {
        value = std::ranges::find(choices, word, &Choices<Value>::value_type::first)->second;
    };
    app.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(words))->type_name("");
}

void addPath(CLI::App& app, const std::string& name, std::filesystem::path& path, const std::string& help,
             bool required = true)
{
    app.add_option_function<std::string>(
           name, [&path](const std::string& text) { path = text; }, help)
        ->type_name("FILE")
        ->required(required);
}

/// An option such as "X,Y,Z": as many numbers as `shape` has parts.
void addNumbers(CLI::App& app, const std::string& name, const std::string& shape, const std::string& help,
                const std::function<void(const std::vector<double>&)>& use)
{
    const auto parse = [=](const std::string& text) {
        std::vector<double> numbers;
        bool isValid = std::ranges::count(text, ',') == std::ranges::count(shape, ',');
        for (const QString& part : QString::fromStdString(text).split(','))
            numbers.push_back(isValid ? part.toDouble(&isValid) : 0);
        if (!isValid)
            throw CLI::ValidationError(name,
                                       fmt::format("expected {} in numbers such as -1.5, not \"{}\"", shape, text));
        use(numbers);
    };
    app.add_option_function<std::string>(name, parse, help)->type_name(shape);
}

void addLoadOptions(CLI::App& app, LoadOptions& options)
{
    addPath(app, "--config", options.configFile, "Use this in place of the nearest prefab.toml", false);
    addChoice(app, "--up", options.upAxis, {{"x", 0}, {"y", 1}, {"z", 2}}, "The up axis, for formats that do not say");
    addPath(app, "--assets-root", options.assetsRoot, "The folder that a prefab's paths start at", false);
    Placement& placement = options.placement;
    CLI::App& group = *app.add_option_group("Placement");
    group.add_option("--name", placement.name, "Paths become NAME/child/...")->type_name("NAME");
    addNumbers(group, "--scale", "S", "Uniform scale", [&placement](const auto& n) { placement.scale = n[0]; });
    addNumbers(group, "--rotation", "X,Y,Z,W", "A quaternion",
               [&placement](const auto& n) { placement.rotation = glm::dquat(n[3], n[0], n[1], n[2]); });
    addNumbers(group, "--translation", "X,Y,Z", "Metres, with Y up", [&placement](const auto& n) {
        placement.translation = {n[0], n[1], n[2]};
    });
    group.add_flag_callback(
        "--no-scene-settings", [&placement] { placement.useSceneSettings = false; },
        "Leave out the file's own settings, such as its gravity");
}

void addInput(CLI::App& app, Input& input)
{
    addPath(app, "file", input.file, "The prefab");
    addLoadOptions(app, input.options);
}

void addFormat(CLI::App& app, OutputFormat& format)
{
    addChoice(app, "--format", format, {{"text", OutputFormat::Text}, {"json", OutputFormat::Json}},
              "How to print the result");
}

void addSize(CLI::App& app, QSize& size)
{
    const auto parse = [&size](const std::string& text) {
        const QStringList sides = QString::fromStdString(text).toLower().split('x');
        size = sides.size() == 2 ? QSize(sides[0].toInt(), sides[1].toInt()) : QSize();
        if (size.isEmpty() || std::max(size.width(), size.height()) > largestPicture)
            throw CLI::ValidationError(
                "--size", fmt::format("expected WIDTHxHEIGHT, each from 1 to {}, not \"{}\"", largestPicture, text));
    };
    app.add_option_function<std::string>("--size", parse, "In pixels; 1280x720 unless given")->type_name("WxH");
}

void addOverlays(CLI::App& app, OverlaySet& overlays)
{
    std::vector<std::string> words{"none"};
    for (const Overlay overlay : allOverlays)
        words.emplace_back(styleOf(overlay).id);
    const auto choose = [&overlays](const std::vector<std::string>& chosen) {
        for (const Overlay overlay : allOverlays)
            overlays.set(overlay, std::ranges::count(chosen, styleOf(overlay).id) > 0);
    };
    app.add_option_function<std::vector<std::string>>("--overlays", choose, "Draw only these; all unless given")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(words))
        ->type_name("LIST");
}

void declare(CLI::App& app, OutlineCommand& command)
{
    addInput(app, command.input);
    addFormat(app, command.format);
    app.add_flag("--write", command.write, "Also save the tree beside the file, as NAME.pfb.txt");
}

void declare(CLI::App& app, CheckCommand& command)
{
    const auto setPaths = [&command](const std::vector<std::string>& paths) {
        command.paths.assign(paths.begin(), paths.end());
    };
    app.add_option_function<std::vector<std::string>>("paths", setPaths, "Prefabs, and folders of them")
        ->type_name("PATH");
    addLoadOptions(app, command.options);
    addChoice(app, "--format", command.format,
              {{"text", OutputFormat::Text}, {"json", OutputFormat::Json}, {"sarif", OutputFormat::Sarif}},
              "How to print the result");
    addChoice(
        app, "--fail-on", command.failOn,
        {{"error", Severity::Error}, {"warning", Severity::Warning}, {"note", Severity::Note}, {"never", std::nullopt}},
        "The least severity that gives exit status 1; error unless given");
    app.add_flag("--all", command.showAll, "List every repeat of a finding");
    app.add_flag("--list-rules", command.listRules, "List the rules instead");
}

void declare(CLI::App& app, RenderCommand& command)
{
    addInput(app, command.input);
    addPath(app, "-o,--output", command.output, "The PNG file to write");
    addSize(app, command.size);
    addOverlays(app, command.overlays);
}

template <typename Number>
void addNumber(CLI::App& app, const std::string& name, const std::string& unit, Number& value, const std::string& help)
{
    addNumbers(app, name, unit, help, [&value](const auto& n) { value = n[0]; });
}

void declare(CLI::App& app, DropCommand& command)
{
    addInput(app, command.input);
    addFormat(app, command.format);
    DropSettings& settings = command.settings;
    addChoice(app, "--mode", settings.mode,
              {{"authored", DropMode::Authored},
               {"loose", DropMode::Loose},
               {"rain", DropMode::Rain},
               {"markers", DropMode::Markers}},
              "What falls: the dynamic bodies, every body, or probes; authored unless given");
    addNumbers(app, "--at", "X,Y,Z", "Drop one probe, with its foot at this point", [&settings](const auto& n) {
        settings.mode = DropMode::Point;
        settings.point = {n[0], n[1], n[2]};
    });
    app.get_option("--at")->excludes("--mode");
    addChoice(app, "--probe", settings.probe,
              {{"ball", ProbeKind::Ball}, {"box", ProbeKind::Box}, {"capsule", ProbeKind::Capsule}},
              "The probe; a capsule is a player, and stays upright");
    addNumber(app, "--probe-size", "METRES", settings.probeSize, "Across a probe, or the height of a capsule");
    addNumber(app, "--height", "METRES", settings.height, "How high loose bodies, a whole prop or probes start");
    addNumber(app, "--gravity", "M/S2", settings.gravity, "The prefab's own, or 9.81, unless given");
    addNumber(app, "--duration", "SECONDS", settings.duration, "The longest that the test runs; 10 unless given");
    addNumber(app, "--friction", "MU", settings.friction, "For every body, in place of its own");
    addChoice(app, "--ground", settings.ground, {{"auto", Ground::Automatic}, {"on", Ground::On}, {"off", Ground::Off}},
              "A ground plane; auto adds one if nothing static blocks");
    addNumbers(app, "--ground-height", "Y", "Adds a ground plane at this height", [&settings](const auto& n) {
        settings.groundHeight = n[0];
        settings.ground = settings.ground == Ground::Off ? Ground::Off : Ground::On;
    });
}

void declare(CLI::App& app, ConvertCommand& command)
{
    addInput(app, command.input);
    addPath(app, "-o,--output", command.output, "The .mesh file to write");
}

template <typename Subcommand>
void addCommand(CLI::App& app, Command& chosen, const std::string& name, const std::string& help)
{
    const auto command = std::make_shared<Subcommand>();
    declare(*app.add_subcommand(name, help)->callback([command, &chosen] { chosen = *command; }), *command);
}

} // namespace

tl::expected<Command, Exit> parseArguments(int count, char** arguments)
{
    CLI::App app("Shows what a game engine will get from a prefab.", "pfb");
    app.set_version_flag("--version", "pfb " PFB_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Exit status: 0 fine; 1 the prefab has errors or fails its test; 2 it could not be read, or the call "
               "was wrong.");

    Command chosen;
    addCommand<OutlineCommand>(app, chosen, "outline", "Print the tree of names and types");
    addCommand<CheckCommand>(app, chosen, "check", "Say what the engine will get wrong, and how to fix it");
    addCommand<RenderCommand>(app, chosen, "render", "Save a picture; needs no display");
    addCommand<DropCommand>(app, chosen, "drop", "Drop the prefab with physics, and say where each body ends");
    addCommand<ConvertCommand>(app, chosen, "convert", "Write all that a file draws as one triangulated .mesh");

    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return tl::unexpected(Exit::Fine);
    } catch (const CLI::ParseError& error) {
        remark(std::string(error.what()) + " (see --help)");
        return tl::unexpected(Exit::Unusable);
    }
    if (app.get_subcommands().empty()) {
        std::fputs(app.help().c_str(), stderr);
        return tl::unexpected(Exit::Unusable);
    }
    return chosen;
}

} // namespace pfb::cli
