#include "app/cli/Analysis.h"

#include "app/cli/Io.h"
#include "app/cli/Progress.h"
#include "app/report/Terminal.h"
#include "core/files/Disk.h"
#include "core/formats/FolderSearch.h"
#include "core/model/Text.h"

#include <atomic>
#include <set>

namespace pfb::cli {

namespace {

bool isFolder(const std::filesystem::path& path)
{
    std::error_code error;
    return is_directory(path, error);
}

Result<FoundPrefabs> prefabsIn(const std::vector<std::filesystem::path>& paths, Project& project)
{
    FoundPrefabs all;
    std::set<std::filesystem::path> seen;
    for (const std::filesystem::path& path : paths) {
        const FoundPrefabs found = isFolder(path) ? findPrefabs(path, project) : FoundPrefabs{{path}};
        if (found.files.empty() && found.unlisted.empty() && paths.size() == 1)
            return failure(path, "there are no prefabs in this folder" +
                                     (found.skipped > 0 ? ". " + skippedText(found.skipped) : ""));
        all.skipped += found.skipped;
        all.unlisted.append_range(found.unlisted);
        for (const std::filesystem::path& file : found.files)
            if (seen.insert(fullPath(file)).second)
                all.files.push_back(file);
    }
    if (all.files.empty() && all.unlisted.empty())
        return failure({}, "there are no prefabs in these folders");
    return all;
}

std::vector<Result<Analysed>> analyseAll(const std::vector<std::filesystem::path>& files, LoadOptions options,
                                         Project& project, const Analysis& analysis)
{
    options.project = &project;
    ProgressLine progress{std::string(analysis.activity)};
    const TaskControl whole = progress.control();
    std::atomic<double> done = 0;
    return parallelMap(files, [&](const std::filesystem::path& file) {
        std::atomic<double> own = 0;
        const auto advance = [&](double share) {
            whole.report((done += share - own.exchange(share)) / static_cast<double>(files.size()));
        };
        Result<Analysed> result = openPrefab(file, options).and_then([&](LoadedPrefab loaded) {
            return analysis.run(file, std::move(loaded),
                                whole.progress ? TaskControl{.progress = advance} : TaskControl());
        });
        advance(1);
        return result;
    });
}

Analysed unread(const std::filesystem::path& file, const Error& error, const AnalysisCommand& command)
{
    remark(error.message());
    Analysed analysed{unreadFileReport(file, error)};
    if (command.format == OutputFormat::Json)
        analysed.output = findingsJson(analysed.report, command.failOn);
    else if (command.format == OutputFormat::Text)
        analysed.output = findingsText(analysed.report.findings, true);
    return analysed;
}

Exit exitFor(const std::vector<FileReport>& files, FailOn failOn)
{
    if (!std::ranges::all_of(files, &FileReport::wasRead))
        return Exit::Unusable;
    const bool passes = std::ranges::all_of(files, [&](const FileReport& file) { return file.tally.passes(failOn); });
    return passes ? Exit::Fine : Exit::Faulty;
}

std::string listOfFiles(const std::vector<FileReport>& reports, const std::vector<std::string>& outputs, bool showAll)
{
    std::string text;
    for (const auto& [report, output] : std::views::zip(reports, outputs))
        if (!output.empty() && (showAll || !report.findings.empty()))
            text += printable(report.file.string()) + '\n' + output + '\n';
    return text;
}

} // namespace

bool namesOneFile(const AnalysisCommand& command)
{
    return command.paths.size() == 1 && !isFolder(command.paths.front());
}

Result<Exit> runAnalysis(const AnalysisCommand& command, const Analysis& analysis)
{
    if (command.paths.empty())
        return failure({}, formatted("name a file or folder to {} (see --help)", analysis.name));
    Project project;
    const Result<FoundPrefabs> found =
        validate(command.options.placement).and_then([&] { return prefabsIn(command.paths, project); });
    const Result<void> applicable = found.and_then(
        [&](const FoundPrefabs& prefabs) { return requireApplicable(command.options.import, prefabs.files); });
    if (!applicable)
        return std::unexpected(applicable.error());

    std::vector<Result<Analysed>> results = analyseAll(found->files, command.options, project, analysis);
    const bool isSingle = analysis.hasSingleForm && command.format != OutputFormat::Sarif && namesOneFile(command);
    if (isSingle && !results.front())
        return std::unexpected(results.front().error());

    std::vector<FileReport> reports;
    std::vector<std::string> outputs;
    const auto add = [&](Analysed analysed) {
        reports.push_back(std::move(analysed.report));
        outputs.push_back(std::move(analysed.output));
    };
    const std::string verdict = isSingle ? results.front()->verdict : "";
    for (const Error& error : found->unlisted)
        add(unread(error.file, error, command));
    for (auto&& [file, result] : std::views::zip(found->files, results))
        add(result ? std::move(*result) : unread(file, result.error(), command));

    if (analysis.print) {
        dropInherited(reports);
        std::ranges::transform(reports, outputs.begin(), analysis.print);
    }

    const Exit exit = exitFor(reports, command.failOn);
    switch (command.format) {
    case OutputFormat::Sarif: return finish(findingsSarif(reports, analysis.name), exit);
    case OutputFormat::Csv: return finish(analysis.csv(reports), exit);
    case OutputFormat::Json:
        return finish(isSingle ? outputs.front() : filesJson(outputs, found->skipped, exit == Exit::Fine), exit);
    default:
        if (isSingle)
            return finish(outputs.front() + verdict + '\n', exit);
        return finish(listOfFiles(reports, outputs, command.showAll) +
                          totalVerdictText(reports, found->skipped, command.failOn),
                      exit);
    }
}

} // namespace pfb::cli
