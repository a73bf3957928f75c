#include "app/cli/Analysis.h"
#include "app/report/AuditReport.h"
#include "app/report/Terminal.h"
#include "app/report/WalkReport.h"
#include "core/audit/Causes.h"
#include "core/audit/ranking/Ranking.h"
#include "core/rules/Policy.h"

namespace pfb::cli {

Result<Exit> run(const AuditCommand& command)
{
    const auto csvOf = [&](const std::vector<FileReport>& files) {
        std::string text = auditCsvHeader(!namesOneFile(command));
        for (const FileReport& file : files)
            text += auditCsvRows(file, !namesOneFile(command));
        return text;
    };
    const auto settingsOver = [&](const AuditSettings& project) {
        return AuditSettings{command.tolerance.value_or(project.tolerance), command.slope.value_or(project.slope),
                             command.cell.value_or(project.cell), command.leastArea.value_or(project.leastArea)};
    };
    const auto auditOne = [&](const std::filesystem::path& file, const LoadedPrefab& loaded,
                              const TaskControl& control) {
        const Prefab& prefab = *loaded.prefab;
        const bool showsFit = command.format == OutputFormat::Text || command.format == OutputFormat::Json;
        const AuditSettings settings = settingsOver(loaded.config->audit);
        Audit result = audit(prefab, settings, showsFit ? FitDetail::Worst : FitDetail::None, control);
        const walk::SharedSurvey survey = rankPlaces(prefab, loaded.config->walk, settings, result.findings);
        const Report report = reportOn(loaded, withCauses(prefab, std::move(result.findings)));
        Analysed analysed{fileReport(file, prefab, report), {}, auditVerdict(report, command.failOn) + '.'};
        if (command.format == OutputFormat::Text)
            analysed.output = (survey && survey->isWalked() ? printable(walkSummary(*survey)) + '\n' : "") +
                              auditText(prefab, report, result.fits, command.showAll);
        else if (command.format == OutputFormat::Json)
            analysed.output = auditJson(prefab, analysed.report, result.fits, command.failOn);
        return analysed;
    };
    return validate(settingsOver({})).and_then([&] {
        return runAnalysis(command, {.name = "audit", .activity = "Auditing", .run = auditOne, .csv = csvOf});
    });
}

} // namespace pfb::cli
