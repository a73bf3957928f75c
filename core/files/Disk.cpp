#include "core/files/Disk.h"

#include <QFile>
#include <QSaveFile>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace pfb {

namespace fs = std::filesystem;

Result<Bytes> DiskSource::readFile(const fs::path& file)
{
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found)
        return failure(file, "there is no such file");
    if (fs::is_directory(status))
        return failure(file, "this is a folder, not a file");
    if (!error && !fs::is_regular_file(status))
        return failure(file, "this is not a regular file");
    const std::uintmax_t size = fs::file_size(file, error);
    if (error)
        return failure(file, "cannot read it: " + error.message());

    if (size > largestFile)
        return failure(file, tooLarge);

    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        return failure(file, "cannot read it: " + std::generic_category().message(errno));
    Bytes bytes(size);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        return failure(file, "it ended early, perhaps because it is being written");
    return bytes;
}

bool DiskSource::isFile(const fs::path& file)
{
    std::error_code error;
    return fs::is_regular_file(file, error);
}

std::vector<FolderEntry> DiskSource::listFolder(const fs::path& folder)
{
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code brokenLink;
        entries.push_back({entry->path().filename().string(), entry->is_directory(brokenLink)});
    }
    return entries;
}

Result<void> writeFile(const fs::path& file, std::string_view contents, const std::set<fs::path>& inputs)
{
    std::error_code error;
    if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(file, input, error); }))
        return failure(file, "will not write over a file that was read; choose another name");

    QSaveFile output(QFile(file).fileName());
    const auto size = static_cast<qint64>(contents.size());
    if (!output.open(QIODevice::WriteOnly) || output.write(contents.data(), size) != size || !output.commit())
        return failure(file, "cannot write it: " + output.errorString().toStdString());
    return {};
}

} // namespace pfb
