#include "core/files/Disk.h"
#include "core/files/Git.h"

namespace pfb {

namespace fs = std::filesystem;

namespace {

bool isWithin(const fs::path& path, const fs::path& folder)
{
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class RevisionSource final : public FileSource {
public:
    RevisionSource(Repository repository, std::shared_ptr<const Repository::Tree> tree)
        : m_repository(std::move(repository)), m_tree(std::move(tree))
    {
    }

private:
    /// The full path, with the links that the commit holds followed.
    fs::path resolved(const fs::path& path) const
    {
        constexpr int mostLinks = 16;
        fs::path current = fullPath(path);
        for (int followed = 0; followed < mostLinks; ++followed) {
            fs::path head = current;
            while (head.has_relative_path() && !m_tree->contains(head))
                head = head.parent_path();
            if (!m_tree->contains(head) || !m_tree->at(head).isLink)
                break;
            const fs::path target =
                head.parent_path() / asText(m_repository.contentsOf(m_tree->at(head), head).value_or(Bytes()));
            current = (head == current ? target : target / current.lexically_relative(head)).lexically_normal();
        }
        return current;
    }

    Result<Bytes> readFile(const fs::path& file) override
    {
        const fs::path path = resolved(file);
        if (!isWithin(path, m_repository.root()))
            return m_disk.read(path);
        const auto entry = m_tree->find(path);
        if (entry == m_tree->end())
            return failure(file, "that revision has no such file");
        return m_repository.contentsOf(entry->second, file);
    }

    bool isFile(const fs::path& file) override
    {
        const fs::path path = resolved(file);
        return isWithin(path, m_repository.root()) ? m_tree->contains(path) : m_disk.exists(path);
    }

    std::vector<FolderEntry> listFolder(const fs::path& folder) override
    {
        const fs::path path = resolved(folder);
        if (!isWithin(path, m_repository.root()))
            return m_disk.list(path);
        std::vector<FolderEntry> entries;
        for (auto entry = m_tree->upper_bound(path); entry != m_tree->end() && isWithin(entry->first, path); ++entry) {
            const fs::path inside = entry->first.lexically_relative(path);
            if (entries.empty() || entries.back().name != *inside.begin())
                entries.push_back({inside.begin()->string(), inside.has_parent_path()});
        }
        return entries;
    }

    Repository m_repository;
    std::shared_ptr<const Repository::Tree> m_tree;
    DiskSource m_disk;
};

} // namespace

std::unique_ptr<FileSource> revisionSource(const Repository& repository, std::shared_ptr<const Repository::Tree> tree)
{
    return std::make_unique<RevisionSource>(repository, std::move(tree));
}

} // namespace pfb
