#pragma once

#include "app/gui/session/Job.h"
#include "core/diff/Diff.h"
#include "core/formats/Load.h"
#include "viewer/scene/Look.h"

namespace pfb::gui {

/// A diff, and how each side is painted.
struct Compared {
    Diff diff;
    SharedLook beforeLook;
    SharedLook afterLook;
};

using SharedCompared = std::shared_ptr<const Compared>;

/// Compares the open prefab with an older version, on a worker.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// Null unless the open prefab has been compared.
    const SharedCompared& result() const { return m_result; }
    bool isWorking() const { return m_work.isRunning(); }
    /// The older version as a command line names it; empty if it has no such name.
    const std::string& version() const { return m_version; }
    bool showsOld() const { return m_result && m_showsOld; }
    bool filtersOutline() const { return m_result && m_filtersOutline; }

    /// Compares again after a reload; another file ends the comparison.
    void setPrefab(const SharedChecked& prefab, const LoadOptions& options, bool isReload);
    /// Takes a file or "REV:PATH". Before any prefab is open, it waits for the first.
    void compareWithFile(const std::string& file);
    void compareWithRevision(const std::string& revision);
    void compareWithPrefab(const SharedChecked& before);
    void stop();
    void setShowsOld(bool showsOld);
    void setFiltersOutline(bool filters);

signals:
    void changed();
    void viewChanged();
    void failed(const pfb::Error& error);

private:
    using Loader = std::function<Result<SharedChecked>(const std::filesystem::path& open, const LoadOptions&)>;

    void start(Loader loader, std::string version);
    void finish(const Result<SharedCompared>& outcome);

    SharedChecked m_prefab;
    LoadOptions m_options;
    Loader m_loader;
    std::string m_version;
    Job<SharedCompared> m_work;
    SharedCompared m_result;
    bool m_showsOld = false;
    bool m_filtersOutline = false;
};

} // namespace pfb::gui
