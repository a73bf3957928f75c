#include "app/cli/Analysis.h"
#include "app/cli/Io.h"
#include "core/rules/Checks.h"

namespace pfb::cli {

Result<Exit> run(const CheckCommand& command)
{
    if (command.listRules)
        return finish(command.format == OutputFormat::Text ? rulesText() : rulesJson(), Exit::Fine);
    const auto checkOne = [&](const std::filesystem::path& file, LoadedPrefab loaded, const TaskControl&) {
        const CheckedPrefab checked = check(std::move(loaded));
        return Analysed{fileReport(file, *checked.prefab, checked.report)};
    };
    const auto print = [&](const FileReport& report) {
        return command.format == OutputFormat::Json ? findingsJson(report, command.failOn)
                                                    : findingsText(report.findings, command.showAll);
    };
    return runAnalysis(
        command, {.name = "check", .activity = "Checking", .hasSingleForm = false, .run = checkOne, .print = print});
}

} // namespace pfb::cli
