#include "app/cli/Io.h"
#include "core/files/Disk.h"
#include "core/formats/Convert.h"

namespace pfb::cli {

Result<Exit> run(const ConvertCommand& command)
{
    DiskSource disk;
    return load(command.input, disk)
        .and_then([&](const LoadedPrefab& loaded) { return convertPrefab(*loaded.prefab, command.output); })
        .and_then([&](const std::string& contents) { return writeFile(command.output, contents, disk.tried()); })
        .transform([] { return Exit::Fine; });
}

} // namespace pfb::cli
