#include "core/formats/Search.h"

#include "core/formats/Load.h"

#include <algorithm>

namespace pfb {

Result<std::vector<std::filesystem::path>> findPrefabs(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    try {
        for (std::filesystem::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
            std::error_code brokenLink;
            if (isSkippedName(entry->path().filename().string()))
                entry.disable_recursion_pending();
            else if (!entry->is_directory(brokenLink) && isPrefabFile(entry->path()))
                files.push_back(entry->path());
        }
    } catch (const std::filesystem::filesystem_error& error) {
        return failure(error.path1().empty() ? folder : error.path1(), "cannot list it: " + error.code().message());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace pfb
