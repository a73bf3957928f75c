#pragma once

#include "core/files/FileSource.h"

#include <string_view>

namespace pfb {

/// Reads regular files only, so a prefab cannot make us wait on a pipe or a device.
class DiskSource final : public FileSource {
    Result<Bytes> readFile(const std::filesystem::path& file) override;
    bool isFile(const std::filesystem::path& file) override;
    std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) override;
};

/// Writes the file whole or not at all. Refuses to replace any of the files that the contents were made from.
Result<void> writeFile(const std::filesystem::path& file, std::string_view contents,
                       const std::set<std::filesystem::path>& inputs = {});

} // namespace pfb
