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
        Analysed analysed{fileReport(file, *checked.prefab, checked.report)};
        if (command.format == OutputFormat::Text)
            analysed.output = findingsText(analysed.report.findings, command.showAll);
        else if (command.format == OutputFormat::Json)
            analysed.output = findingsJson(analysed.report, command.failOn);
        return analysed;
    };
    return runAnalysis(command, {.name = "check", .activity = "Checking", .hasSingleForm = false, .run = checkOne});
}

} // namespace pfb::cli
