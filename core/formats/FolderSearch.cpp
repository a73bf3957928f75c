#include "core/formats/FolderSearch.h"

#include "core/formats/Load.h"
#include "core/tasks/Parallel.h"

#include <algorithm>
#include <deque>

namespace fs = std::filesystem;

namespace pfb {
namespace {

class FolderSearch {
public:
    explicit FolderSearch(const fs::path& root) : m_root(root), m_pending{root} {}

    FoundPrefabs run() &&
    {
        while (!m_pending.empty()) {
            const fs::path folder = std::move(m_pending.front());
            m_pending.pop_front();
            search(folder);
        }
        for (const auto& [real, file] : m_taken) {
            m_found.files.push_back(file);
            m_skipped.erase(real);
        }
        std::ranges::sort(m_found.files);
        m_found.skipped = m_skipped.size();
        return std::move(m_found);
    }

private:
    void search(const fs::path& folder)
    {
        std::error_code error;
        const fs::path real = fs::canonical(folder, error);
        // A folder that is skipped by one way to it may count by another.
        std::vector<bool> skips;
        skips.reserve(m_endings.size());
        for (const std::string_view ending : m_endings)
            skips.push_back(isSkipped(folder.lexically_relative(m_root) / ("a" + std::string(ending))));
        if (!error && !m_searched.insert({real, skips}).second)
            return;

        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
            entries.insert(*entry);
        if (error && std::ranges::contains(skips, false))
            m_found.unlisted.push_back({folder, "cannot list it: " + error.message()});
        for (const fs::directory_entry& entry : entries)
            visit(entry, real / entry.path().filename());
    }

    void visit(const fs::directory_entry& entry, const fs::path& real)
    {
        std::error_code brokenLink;
        if (entry.is_directory(brokenLink)) {
            // Links come last, so that a file is found under its own path if it has one here.
            if (entry.is_symlink(brokenLink))
                m_pending.push_back(entry.path());
            else if (entry.path().filename() != ".git")
                m_pending.push_front(entry.path());
        } else if (isPrefabFile(entry.path())) {
            if (isSkipped(entry.path().lexically_relative(m_root)))
                m_skipped.insert(real);
            else
                m_taken.try_emplace(real, entry.path());
        }
    }

    fs::path m_root;
    std::vector<std::string_view> m_endings = [] {
        std::vector<std::string_view> endings;
        for (const auto& format : builtInFormats())
            endings.push_back(format->extensions().front());
        return endings;
    }();
    std::deque<fs::path> m_pending;
    std::set<std::pair<fs::path, std::vector<bool>>> m_searched;
    std::map<fs::path, fs::path> m_taken; ///< By their real path.
    std::set<fs::path> m_skipped;
    FoundPrefabs m_found;
};

} // namespace

FoundPrefabs findPrefabs(const fs::path& folder, Project& project)
{
    FoundPrefabs found = FolderSearch(folder).run();
    const std::vector<std::unique_ptr<Format>> formats = builtInFormats();
    parallelFor(found.files.size(), [&](std::size_t index) {
        ProjectFiles files(project);
        if (std::ranges::any_of(formats,
                                [&](const auto& format) { return format->passesOver(files, found.files[index]); }))
            found.files[index].clear();
    });
    found.skipped += std::erase(found.files, fs::path());
    return found;
}

} // namespace pfb
