#include "app/cli/Io.h"
#include "app/report/DiffReport.h"
#include "core/model/Parallel.h"
#include "core/review/Versions.h"

namespace pfb::cli {

Result<Exit> run(const DiffCommand& command)
{
    auto sides = parallelMap(std::array{command.before, command.after},
                             [&](const std::string& side) { return loadVersion(side, command.options); });
    for (const Result<Prefab>& side : sides)
        if (!side)
            return std::unexpected(side.error());
    const Diff diff = diffPrefabs(shared(std::move(*sides[0])), shared(std::move(*sides[1])));
    return finish(command.format == OutputFormat::Json ? diffJson(diff) : diffText(diff),
                  diff.changes.empty() ? Exit::Fine : Exit::Faulty);
}

} // namespace pfb::cli
