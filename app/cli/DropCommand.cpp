#include "app/cli/Analysis.h"
#include "app/report/DropReport.h"
#include "core/model/Text.h"
#include "core/physics/Drop.h"
#include "core/rules/Policy.h"

namespace pfb::cli {

Result<Exit> run(const DropCommand& command)
{
    const auto dropOne = [&](const std::filesystem::path& file, const LoadedPrefab& loaded,
                             const TaskControl& control) {
        const Recording recording = simulate(setUpDrop(*loaded.prefab, command.settings), control);
        Analysed analysed{fileReport(file, *loaded.prefab, reportOn(loaded, recording.findings))};
        if (command.format == OutputFormat::Text)
            analysed.output = dropText(recording, analysed.report, command.showAll);
        else if (command.format == OutputFormat::Json)
            analysed.output = dropJson(recording, analysed.report, command.failOn);
        analysed.verdict = formatted("{} (hash {})", dropVerdict(recording, analysed.report.tally, command.failOn),
                                     hashText(recording));
        return analysed;
    };
    return validate(command.settings).and_then([&] {
        return runAnalysis(command, {.name = "drop", .activity = "Dropping", .run = dropOne});
    });
}

} // namespace pfb::cli
