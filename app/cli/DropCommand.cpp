#include "app/cli/Io.h"
#include "app/report/DropReport.h"
#include "core/physics/Drop.h"

namespace pfb::cli {

Result<Exit> run(const DropCommand& command)
{
    const Result<Prefab> prefab = validate(command.settings).and_then([&] { return load(command.input); });
    if (!prefab)
        return std::unexpected(prefab.error());

    const Recording recording = simulate(stageDrop(*prefab, command.settings));
    return finish(command.format == OutputFormat::Json ? dropJson(recording) : dropText(recording),
                  recording.passed() ? Exit::Fine : Exit::Faulty);
}

} // namespace pfb::cli
