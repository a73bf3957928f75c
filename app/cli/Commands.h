#pragma once

#include "app/options/Snapshot.h"
#include "core/formats/Load.h"
#include "core/physics/Settings.h"

#include <QSize>

namespace pfb::cli {

enum class Exit {
    Fine = 0,
    Faulty = 1,   ///< The prefab has errors, fails its test or differs.
    Unusable = 2, ///< A file could not be read or written, or the call was wrong.
};

enum class OutputFormat { Text, Json, Sarif, Lines, Csv, Html, Markdown };

/// A prefab named on the command line.
struct Input {
    std::filesystem::path file;
    LoadOptions options;
};

struct OutlineCommand {
    Input input;
    OutputFormat format = OutputFormat::Text;
    bool write = false;
};

/// A command that gives a verdict on files and folders.
struct AnalysisCommand {
    std::vector<std::filesystem::path> paths;
    LoadOptions options;
    OutputFormat format = OutputFormat::Text;
    FailOn failOn = Severity::Error;
    bool showAll = false;
};

struct CheckCommand : AnalysisCommand {
    bool listRules = false;
};

struct RenderCommand {
    Input input;
    std::filesystem::path output;
    QSize size{1280, 720};
    Snapshot snapshot;
};

struct DropCommand : AnalysisCommand {
    DropSettings settings{.keepTracks = false};
};

struct AuditCommand : AnalysisCommand {
    // Each takes the place of the project's setting.
    std::optional<double> tolerance;
    std::optional<double> slope;
    std::optional<double> cell;
    std::optional<double> leastArea;
};

struct WalkCommand : AnalysisCommand {
    PlayerOverrides player;
    std::vector<std::string> from;
    std::vector<std::string> to;
    std::vector<std::string> avoid;
};

struct DiffCommand {
    std::string before;
    std::string after;
    LoadOptions options;
    OutputFormat format = OutputFormat::Text;
};

struct ReviewCommand {
    std::string revision;
    LoadOptions options;
    std::filesystem::path output;
    OutputFormat format = OutputFormat::Html;
    FailOn failOn = Severity::Error;
};

struct ConvertCommand {
    Input input;
    std::filesystem::path output;
};

Result<Exit> run(const OutlineCommand& command);
Result<Exit> run(const CheckCommand& command);
Result<Exit> run(const RenderCommand& command);
Result<Exit> run(const DropCommand& command);
Result<Exit> run(const AuditCommand& command);
Result<Exit> run(const WalkCommand& command);
Result<Exit> run(const DiffCommand& command);
Result<Exit> run(const ReviewCommand& command);
Result<Exit> run(const ConvertCommand& command);

} // namespace pfb::cli
