#include "app/cli/Analysis.h"
#include "app/report/WalkReport.h"
#include "core/rules/Policy.h"

namespace pfb::cli {

Result<Exit> run(const WalkCommand& command)
{
    const auto walkOne = [&](const std::filesystem::path& file, const LoadedPrefab& loaded,
                             const TaskControl& control) {
        const walk::Request request{command.player.over(loaded.config->walk), command.from, command.to, command.avoid};
        return walk::walkLevel(loaded, request, control).transform([&](const walk::Walk& walk) {
            Analysed analysed{fileReport(file, *loaded.prefab, reportOn(loaded, walk.findings))};
            if (command.format == OutputFormat::Text)
                analysed.output = walkText(walk, analysed.report, command.showAll);
            else if (command.format == OutputFormat::Json)
                analysed.output = walkJson(walk, analysed.report, command.failOn);
            analysed.verdict = verdictText(analysed.report.tally, command.failOn) + '.';
            return analysed;
        });
    };
    return runAnalysis(command, {.name = "walk", .activity = "Walking", .run = walkOne});
}

} // namespace pfb::cli
