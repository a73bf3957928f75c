#include "core/files/Disk.h"
#include "core/git/Repository.h"

namespace pfb {

namespace fs = std::filesystem;

namespace {

class RevisionSource final : public FileSource {
public:
    RevisionSource(GitTree tree, bool isOverDisk) : m_tree(std::move(tree)), m_isOverDisk(isOverDisk) {}

private:
    /// The full path, with the links that the commit holds followed.
    fs::path resolved(const fs::path& path) const
    {
        constexpr int mostLinks = 16;
        fs::path current = fullPath(path);
        for (int followed = 0; followed < mostLinks; ++followed) {
            fs::path head = current;
            while (head.has_relative_path() && !m_tree.files.contains(head))
                head = head.parent_path();
            if (!m_tree.files.contains(head) || !m_tree.files.at(head).isLink)
                break;
            const fs::path target = head.parent_path() / asText(m_tree.files.at(head).contents(head).value_or(Bytes()));
            current = (head == current ? target : target / current.lexically_relative(head)).lexically_normal();
        }
        return current;
    }

    bool isOnDisk(const fs::path& path) const { return m_isOverDisk || !isWithin(path, m_tree.root); }

    Result<Bytes> readFile(const fs::path& file) override
    {
        const fs::path path = resolved(file);
        if (const auto entry = m_tree.files.find(path); entry != m_tree.files.end())
            return entry->second.contents(file);
        if (isOnDisk(path))
            return m_disk.read(path).transform_error([&](const Error& error) { return Error{file, error.cause}; });
        for (const auto& [submodule, cause] : m_tree.unread)
            if (isWithin(path, submodule))
                return failure(submodule, cause);
        return failure(file, "that revision has no such file");
    }

    bool isFile(const fs::path& file) override
    {
        const fs::path path = resolved(file);
        return m_tree.files.contains(path) || (isOnDisk(path) && m_disk.exists(path));
    }

    std::vector<FolderEntry> listFolder(const fs::path& folder) override
    {
        const fs::path path = resolved(folder);
        std::map<std::string, bool> isFolder;
        for (const FolderEntry& entry : isOnDisk(path) ? m_disk.list(path) : std::vector<FolderEntry>())
            isFolder[entry.name] = entry.isFolder;
        const auto& files = m_tree.files;
        for (auto entry = files.upper_bound(path); entry != files.end() && isWithin(entry->first, path); ++entry) {
            const fs::path inside = entry->first.lexically_relative(path);
            isFolder[inside.begin()->string()] =
                inside.has_parent_path() || (entry->second.isLink && !isFile(entry->first));
        }
        std::vector<FolderEntry> entries;
        entries.reserve(isFolder.size());
        for (const auto& [name, flag] : isFolder)
            entries.push_back({name, flag});
        return entries;
    }

    GitTree m_tree;
    bool m_isOverDisk;
    DiskSource m_disk;
};

} // namespace

std::unique_ptr<FileSource> revisionSource(GitTree tree)
{
    return std::make_unique<RevisionSource>(std::move(tree), false);
}

std::unique_ptr<FileSource> sparseSource(GitTree tree)
{
    return std::make_unique<RevisionSource>(std::move(tree), true);
}

} // namespace pfb
