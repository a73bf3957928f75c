#pragma once

#include "app/gui/session/Job.h"
#include "app/report/FindingsReport.h"
#include "core/formats/FolderSearch.h"
#include "core/formats/Load.h"

namespace pfb::gui {

/// The prefabs in and beneath a folder, checked one after another on a worker.
class FolderScan : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::filesystem::path file;
        std::optional<Result<Tally>> problems; ///< Nothing until the file has been checked.
    };

    explicit FolderScan(LoadOptions options) : m_options(std::move(options)) {}

    const std::filesystem::path& folder() const { return m_folder; }
    const std::vector<Entry>& entries() const { return m_entries; }
    std::size_t skipped() const { return m_skipped; }
    bool isWorking() const { return m_listing.isRunning() || m_checking.isRunning(); }

    void open(const std::filesystem::path& folder);
    /// Takes the count from a prefab that has just been loaded, if it is one of the folder's.
    void update(const CheckedPrefab& loaded);

signals:
    void listed();
    void checked();
    void failed(const pfb::Error& error);

private:
    void check(std::size_t index);

    LoadOptions m_options;
    std::filesystem::path m_folder;
    std::vector<Entry> m_entries;
    std::size_t m_skipped = 0;
    std::shared_ptr<Project> m_project;
    Job<FoundPrefabs> m_listing;
    Job<Tally> m_checking;
};

} // namespace pfb::gui
