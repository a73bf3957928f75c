#include "app/cli/Io.h"
#include "app/report/CheckReport.h"
#include "core/formats/Search.h"
#include "core/model/Parallel.h"

namespace pfb::cli {
namespace {

Result<std::vector<std::filesystem::path>> filesIn(const std::vector<std::filesystem::path>& paths)
{
    std::vector<std::filesystem::path> files;
    std::set<std::filesystem::path> seen;
    for (const std::filesystem::path& path : paths) {
        std::error_code error;
        auto found = is_directory(path, error) ? findPrefabs(path) : std::vector{path};
        if (!found)
            return found;
        for (const std::filesystem::path& file : *found)
            if (seen.insert(fullPath(file)).second)
                files.push_back(file);
    }
    if (files.empty())
        return failure(paths.front(), "there are no prefabs in this folder");
    return files;
}

Exit exitFor(const std::vector<CheckedFile>& files, std::optional<Severity> failOn)
{
    Exit exit = Exit::Fine;
    for (const CheckedFile& file : files) {
        if (!file.wasRead)
            return Exit::Unusable;
        if (failOn && !file.findings.empty() && file.findings.front().severity >= *failOn)
            exit = Exit::Faulty;
    }
    return exit;
}

std::string reportOn(const std::vector<CheckedFile>& files, const CheckCommand& command)
{
    if (command.format == OutputFormat::Sarif)
        return checkSarif(files);
    return command.format == OutputFormat::Json ? checkJson(files) : checkText(files, command.showAll);
}

} // namespace

Result<Exit> run(const CheckCommand& command)
{
    if (command.listRules)
        return finish(command.format == OutputFormat::Text ? rulesText() : rulesJson(), Exit::Fine);
    if (command.paths.empty())
        return failure({}, "name a file or folder to check (see --help)");
    const auto files = validate(command.options.placement).and_then([&] { return filesIn(command.paths); });
    if (!files)
        return std::unexpected(files.error());

    const auto checked = parallelMap(*files, [&](const std::filesystem::path& file) {
        return checkedFile(file, loadPrefab(file, command.options));
    });
    for (const CheckedFile& file : checked)
        if (!file.wasRead)
            remark(file.findings.front().message);
    return finish(reportOn(checked, command), exitFor(checked, command.failOn));
}

} // namespace pfb::cli
