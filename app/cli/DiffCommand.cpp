#include "app/cli/Io.h"
#include "app/report/DiffReport.h"
#include "core/review/Versions.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Checks.h"
#include "core/rules/Policy.h"
#include "core/tasks/Parallel.h"

namespace pfb::cli {

Result<Exit> run(const DiffCommand& command)
{
    if (const Result<void> valid = requireApplicable(command.options.import, {command.before, command.after}); !valid)
        return std::unexpected(valid.error());
    const auto sides = parallelMap(std::array{command.before, command.after}, [&](const std::string& side) {
        return loadVersion(side, command.options).transform(check);
    });
    for (const Result<CheckedPrefab>& side : sides)
        if (!side)
            return std::unexpected(side.error());

    const Diff diff = diffPrefabs(sides[0]->prefab, sides[0]->report, sides[1]->prefab, sides[1]->report);
    // A file that is missing on both sides is the same on both, but two that cannot be read may differ.
    Findings unread = unreadParts(*sides[1]);
    std::erase_if(unread, [](const Finding& finding) { return finding.rule != rules::invalidFile.id; });
    const Exit unchanged = unread.empty() ? Exit::Fine : Exit::Unusable;
    return finish(command.format == OutputFormat::Json ? diffJson(diff, unread) : diffText(diff, unread),
                  diff.changes.empty() ? unchanged : Exit::Faulty);
}

} // namespace pfb::cli
