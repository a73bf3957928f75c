#include "app/gui/session/FolderScan.h"

#include "core/formats/Search.h"

namespace pfb::gui {

namespace fs = std::filesystem;

void FolderScan::open(const fs::path& folder)
{
    m_folder = fullPath(folder / "").parent_path();
    m_entries.clear();
    m_checking.cancel();
    m_listing.start([root = m_folder](const JobControl&) { return findPrefabs(root); },
                    [this](const Result<std::vector<fs::path>>& files) {
                        for (const fs::path& file : files.value_or(std::vector<fs::path>()))
                            m_entries.push_back({file});
                        check(0);
                        emit listed();
                        if (!files)
                            emit failed(files.error());
                    });
    emit listed();
}

void FolderScan::update(const Prefab& prefab)
{
    if (const auto entry = std::ranges::find(m_entries, fullPath(prefab.file), &Entry::file);
        entry != m_entries.end()) {
        entry->problems = tallyOf(prefab);
        emit checked();
    }
}

void FolderScan::check(std::size_t index)
{
    if (index == m_entries.size())
        return;
    const auto work = [file = m_entries[index].file, given = m_options](const JobControl& control) {
        LoadOptions options = given;
        options.reading.stop = control.stop;
        return loadPrefab(file, options).transform(tallyOf);
    };
    m_checking.start(work, [this, index](const Result<Tally>& problems) {
        m_entries[index].problems = problems;
        check(index + 1);
        emit checked();
    });
}

} // namespace pfb::gui
