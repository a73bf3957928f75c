#include "core/formats/Load.h"

#include "core/files/Disk.h"
#include "core/formats/rayve/Importer.h"
#include "core/model/Text.h"

#include <fmt/format.h>

namespace pfb {

std::vector<std::unique_ptr<Format>> builtInFormats()
{
    std::vector<std::unique_ptr<Format>> formats;
    formats.push_back(std::make_unique<rayve::Importer>());
    return formats;
}

Result<Prefab> loadPrefab(const std::filesystem::path& file, const LoadOptions& options)
{
    std::vector<std::string_view> known;
    for (const auto& format : builtInFormats()) {
        for (const std::string_view extension : format->extensions()) {
            if (endsWithAnyCase(file.string(), extension))
                return loadPrefab(file, *format, options);
            known.push_back(extension);
        }
    }
    return failure(
        file, fmt::format("this is not a kind of file that can be opened; those end in {}", fmt::join(known, ", ")));
}

Result<Prefab> loadPrefab(const std::filesystem::path& file, Format& format, const LoadOptions& options)
{
    DiskSource disk;
    FileSource& source = options.source ? *options.source : disk;
    Result<Prefab> prefab = format.read({source, file, options.progress});
    if (prefab) {
        prefab->file = file;
        prefab->format = format.name();
    }
    return prefab;
}

} // namespace pfb
