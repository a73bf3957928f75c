#pragma once

#include "core/model/Result.h"

#include <mutex>
#include <set>
#include <vector>

namespace pfb {

using Bytes = std::vector<char>;

/// No larger file is read.
constexpr std::uintmax_t largestFile = 1ULL << 30;

inline constexpr const char* tooLarge = "it is larger than the limit of 1 GiB";
inline constexpr const char* outOfMemory =
    "reading it needs more memory than there is, or than a file of its size may take";

struct FolderEntry {
    std::string name;
    bool isFolder = false;
};

/// Where a prefab and everything it refers to are read from. It remembers what it was asked for.
/// Threads may share one, if its own kind allows that.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// A Git LFS pointer is refused, and named as one.
    Result<Bytes> read(const std::filesystem::path& file);
    bool exists(const std::filesystem::path& file);
    /// Sorted by name; empty if there is no such folder.
    std::vector<FolderEntry> list(const std::filesystem::path& folder);

    /// Every file asked for so far, the missing ones too: a change to any of them can change the prefab.
    std::set<std::filesystem::path> tried() const;
    std::set<std::filesystem::path> listed() const;

protected:
    /// Counts these as asked for.
    void remember(const std::set<std::filesystem::path>& files, const std::set<std::filesystem::path>& folders);

private:
    virtual Result<Bytes> readFile(const std::filesystem::path& file) = 0;
    virtual bool isFile(const std::filesystem::path& file) = 0;
    virtual std::vector<FolderEntry> listFolder(const std::filesystem::path& folder) = 0;

    mutable std::mutex m_mutex;
    std::set<std::filesystem::path> m_tried;
    std::set<std::filesystem::path> m_listed;
};

inline std::string_view asText(const Bytes& bytes)
{
    return {bytes.data(), bytes.size()};
}

/// Absolute, and without "." or "..". Links are not followed.
std::filesystem::path fullPath(const std::filesystem::path& path);

/// A file's folder, then each folder above that.
std::vector<std::filesystem::path> foldersAbove(const std::filesystem::path& file);

/// Whether a path from a file begins with two slashes. A prefab must not make us call another computer.
bool namesAnotherComputer(std::string_view path);

/// Whether a path lies at or beneath a folder, by their names.
bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Relative to the current folder if it lies beneath that, else absolute.
std::filesystem::path shownPath(const std::filesystem::path& path);

/// "Tried: a, b."
std::string triedText(const std::vector<std::filesystem::path>& paths);

} // namespace pfb
