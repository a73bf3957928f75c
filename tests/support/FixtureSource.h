#pragma once

#include "core/files/Disk.h"

namespace pfb::test {

/// The fixtures' folder, with other contents for one of its files. Nothing outside it can be read.
class FixtureSource final : public FileSource {
public:
    FixtureSource(std::filesystem::path file, std::string_view contents) : m_file(std::move(file)), m_contents(contents)
    {
    }

private:
    Result<Bytes> readFile(const std::filesystem::path& file) override
    {
        if (fullPath(file) == m_file)
            return Bytes(m_contents.begin(), m_contents.end());
        return isFile(file) ? m_disk.read(file) : failure(file, "there is no such file");
    }

    bool isFile(const std::filesystem::path& file) override
    {
        return fullPath(file) == m_file ||
               (fullPath(file).parent_path() == m_file.parent_path() && m_disk.exists(file));
    }

    std::vector<FolderEntry> listFolder(const std::filesystem::path& /*folder*/) override { return {}; }

    DiskSource m_disk;
    std::filesystem::path m_file;
    std::string_view m_contents;
};

} // namespace pfb::test
