#include "app/cli/Arguments.h"

#include "app/cli/Io.h"
#include "app/options/Options.h"
#include "core/model/Text.h"

#include <QStringList>

#include <print>

namespace pfb::cli {
namespace {

constexpr int largestPicture = 8192;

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
                "--size", formatted("expected WIDTHxHEIGHT, each from 1 to {}, not \"{}\"", largestPicture, text));
    };
    app.add_option_function<std::string>("--size", parse, "In pixels; 1280x720 unless given")->type_name("WxH");
}

void declare(CLI::App& app, OutlineCommand& command)
{
    addInput(app, command.input);
    addChoice(app, "--format", command.format,
              {{"text", OutputFormat::Text}, {"json", OutputFormat::Json}, {"lines", OutputFormat::Lines}},
              "How to print the result; lines suits git's textconv");
    app.add_flag("--write", command.write, "Also save the tree beside the file, as NAME.pfb.txt");
}

void addFailOn(CLI::App& app, FailOn& failOn)
{
    addChoice(
        app, "--fail-on", failOn,
        {{"error", Severity::Error}, {"warning", Severity::Warning}, {"note", Severity::Note}, {"never", std::nullopt}},
        "The least severity that gives exit status 1; error unless given");
}

void addAnalysisOptions(CLI::App& app, AnalysisCommand& command, const words::Choices<OutputFormat>& ownFormats = {})
{
    const auto setPaths = [&command](const std::vector<std::string>& paths) {
        command.paths.assign(paths.begin(), paths.end());
    };
    app.add_option_function<std::vector<std::string>>("paths", setPaths, "Prefabs, and folders of them")
        ->type_name("PATH");
    addLoadOptions(app, command.options);
    words::Choices<OutputFormat> formats{
        {"text", OutputFormat::Text}, {"json", OutputFormat::Json}, {"sarif", OutputFormat::Sarif}};
    formats.append_range(ownFormats);
    addChoice(app, "--format", command.format, formats, "How to print the result");
    addFailOn(app, command.failOn);
    app.add_flag("--all", command.showAll, "List all that the text would leave out");
}

void declare(CLI::App& app, CheckCommand& command)
{
    addAnalysisOptions(app, command);
    app.add_flag("--list-rules", command.listRules, "List the rules instead");
}

void declare(CLI::App& app, RenderCommand& command)
{
    addInput(app, command.input);
    addPath(app, "-o,--output", command.output, "The PNG file to write");
    addSize(app, command.size);
    addSnapshotOptions(app, command.snapshot);
}

void declare(CLI::App& app, DropCommand& command)
{
    addAnalysisOptions(app, command);
    addDropOptions(app, command.settings);
}

void declare(CLI::App& app, AuditCommand& command)
{
    addAnalysisOptions(app, command, {{"csv", OutputFormat::Csv}});
    addNumber(app, "--tolerance", "METRES", command.tolerance,
              "How far collision may lie from what is seen; 0.1 unless given");
    addNumber(app, "--slope", "DEGREES", command.slope, "A steeper face is a wall; 45 unless given");
    addNumber(app, "--cell", "METRES", command.cell, "Between samples; 0.1 unless given");
    addNumber(app, "--least-area", "M2", command.leastArea, "Smaller regions are not reported; 0.05 unless given");
}

void declare(CLI::App& app, WalkCommand& command)
{
    addAnalysisOptions(app, command);
    addRepeated(app, "--from,--start", "PLACE", command.from, "An object or X,Y,Z to start from");
    addRepeated(app, "--to", "PLACE", command.to, "An object or X,Y,Z that must be reached");
    addRepeated(app, "--avoid", "OBJECT", command.avoid, "An object that the player must not touch");
    addPlayerOptions(app, command.player);
}

void declare(CLI::App& app, DiffCommand& command)
{
    app.add_option("old", command.before, "A file, or REV:PATH in git")->required()->type_name("");
    app.add_option("new", command.after, "Likewise")->required()->type_name("");
    addLoadOptions(app, command.options);
    addFormat(app, command.format);
}

void declare(CLI::App& app, ReviewCommand& command)
{
    app.add_option("rev", command.revision, "What the work will be merged into; the main branch unless given")
        ->type_name("");
    addPath(app, "-o,--output", command.output, "The report to write; standard output unless given", false);
    addLoadOptions(app, command.options);
    addChoice(app, "--format", command.format, {{"html", OutputFormat::Html}, {"markdown", OutputFormat::Markdown}},
              "A page with pictures, or a comment");
    addFailOn(app, command.failOn);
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

std::expected<Command, Exit> parseArguments(int count, char** arguments)
{
    CLI::App app("Shows what a game engine will get from a prefab.", "pfb");
    app.set_version_flag("--version", "pfb " PFB_VERSION);
    app.require_subcommand(0, 1);
    app.footer(
        "Exit status: 0 fine; 1 the prefab has errors, fails its test or differs; 2 it could not be read, or the call "
        "was wrong.");

    Command chosen;
    addCommand<OutlineCommand>(app, chosen, "outline", "Print the tree of names and types");
    addCommand<CheckCommand>(app, chosen, "check", "Say what the engine will get wrong, and how to fix it");
    addCommand<RenderCommand>(app, chosen, "render", "Save a picture; needs no display");
    addCommand<DropCommand>(app, chosen, "drop", "Drop the prefab with physics, and say where each body ends");
    addCommand<WalkCommand>(app, chosen, "walk", "Find where a player gets out, gets stuck or cannot get in");
    addCommand<AuditCommand>(app, chosen, "audit", "Find holes, invisible collision and poor fit");
    addCommand<DiffCommand>(app, chosen, "diff", "Say what changed between two versions");
    addCommand<ReviewCommand>(app, chosen, "review", "Report on every prefab changed since the merge base");
    addCommand<ConvertCommand>(app, chosen, "convert", "Write all that a file draws as one triangulated .mesh");

    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& help) {
        app.exit(help);
        return std::unexpected(Exit::Fine);
    } catch (const CLI::ParseError& error) {
        remark(std::string(error.what()) + " (see --help)");
        return std::unexpected(Exit::Unusable);
    }
    if (app.get_subcommands().empty()) {
        std::print(stderr, "{}", app.help());
        return std::unexpected(Exit::Unusable);
    }
    return chosen;
}

} // namespace pfb::cli
