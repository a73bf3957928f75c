#include "core/files/FileSource.h"

#include "core/model/Text.h"

#include <algorithm>

namespace pfb {

namespace fs = std::filesystem;

Result<Bytes> FileSource::read(const fs::path& file)
{
    remember({fullPath(file)}, {});
    Result<Bytes> bytes = readFile(file);
    if (bytes && asText(*bytes).starts_with("version https://git-lfs"))
        return failure(file, "this is a Git LFS pointer, not the file itself: run \"git lfs pull\"");
    return bytes;
}

bool FileSource::exists(const fs::path& file)
{
    remember({fullPath(file)}, {});
    return isFile(file);
}

std::vector<FolderEntry> FileSource::list(const fs::path& folder)
{
    remember({}, {fullPath(folder)});
    std::vector<FolderEntry> entries = listFolder(folder);
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

std::set<fs::path> FileSource::tried() const
{
    const std::scoped_lock lock(m_mutex);
    return m_tried;
}

std::set<fs::path> FileSource::listed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_listed;
}

void FileSource::remember(const std::set<fs::path>& files, const std::set<fs::path>& folders)
{
    const std::scoped_lock lock(m_mutex);
    m_tried.insert_range(files);
    m_listed.insert_range(folders);
}

fs::path fullPath(const fs::path& path)
{
    std::error_code error;
    return fs::absolute(path, error).lexically_normal();
}

std::vector<fs::path> foldersAbove(const fs::path& file)
{
    std::vector<fs::path> folders{fullPath(file).parent_path()};
    while (folders.back().has_relative_path())
        folders.push_back(folders.back().parent_path());
    return folders;
}

bool namesAnotherComputer(std::string_view path)
{
    return path.size() >= 2 && path.find_first_not_of(R"(/\)") >= 2;
}

bool isWithin(const fs::path& path, const fs::path& folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path shownPath(const fs::path& path)
{
    const fs::path relative = fullPath(path).lexically_relative(fullPath("."));
    return relative.empty() || *relative.begin() == ".." ? fullPath(path) : relative;
}

std::string triedText(const std::vector<fs::path>& paths)
{
    std::vector<std::string> shown;
    for (const fs::path& path : paths) {
        const std::string text = shownPath(path).string();
        if (!std::ranges::contains(shown, text))
            shown.push_back(text);
    }
    return formatted("Tried: {}.", joined(shown));
}

} // namespace pfb
