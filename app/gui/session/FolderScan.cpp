#include "app/gui/session/FolderScan.h"

#include "core/formats/FolderSearch.h"

namespace pfb::gui {

namespace fs = std::filesystem;

void FolderScan::open(const fs::path& folder)
{
    m_folder = fullPath(folder / "").parent_path();
    m_entries.clear();
    m_checking.cancel();
    m_project = std::make_shared<Project>();
    m_listing.start([root = m_folder, project = m_project](const JobControl&) { return findPrefabs(root, *project); },
                    [this](const Result<FoundPrefabs>& result) {
                        const FoundPrefabs found = result.value_or(FoundPrefabs());
                        m_skipped = found.skipped;
                        for (const Error& error : found.unlisted)
                            m_entries.push_back({error.file, std::unexpected(error)});
                        for (const fs::path& file : found.files)
                            m_entries.push_back({file});
                        check(found.unlisted.size());
                        emit listed();
                        if (!result || !found.unlisted.empty())
                            emit failed(result ? found.unlisted.front() : result.error());
                    });
    emit listed();
}

void FolderScan::update(const CheckedPrefab& loaded)
{
    if (const auto entry = std::ranges::find(m_entries, fullPath(loaded.prefab->file), &Entry::file);
        entry != m_entries.end()) {
        entry->problems = Tally(loaded.report);
        emit checked();
    }
}

void FolderScan::check(std::size_t index)
{
    if (index == m_entries.size()) {
        m_project = nullptr;
        return;
    }
    const auto work = [file = m_entries[index].file, given = m_options,
                       project = m_project](const JobControl& control) {
        LoadOptions options = given;
        options.reading.stop = control.stop;
        options.project = project.get();
        return openPrefab(file, options).transform([](LoadedPrefab loaded) {
            return Tally(pfb::check(std::move(loaded)).report);
        });
    };
    m_checking.start(work, [this, index](const Result<Tally>& problems) {
        m_entries[index].problems = problems;
        check(index + 1);
        emit checked();
    });
}

} // namespace pfb::gui
