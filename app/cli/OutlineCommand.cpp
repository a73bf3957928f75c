#include "app/cli/Io.h"
#include "app/report/OutlineReport.h"
#include "core/files/Disk.h"

namespace pfb::cli {

Result<Exit> run(const OutlineCommand& command)
{
    DiskSource disk;
    const Result<LoadedPrefab> loaded = load(command.input, disk);
    if (!loaded)
        return std::unexpected(loaded.error());
    const SharedPrefab& prefab = loaded->prefab;

    if (command.write) {
        const std::filesystem::path file = outlineFileFor(prefab->file);
        if (const Result<void> written = writeFile(file, outlineText(*prefab), disk.tried()); !written)
            return std::unexpected(written.error());
        remark("wrote " + file.string());
    }
    if (command.format == OutputFormat::Lines)
        return finish(outlineLines(*prefab), Exit::Fine);
    return finish(command.format == OutputFormat::Json ? outlineJson(*prefab) : outlineText(*prefab), Exit::Fine);
}

} // namespace pfb::cli
