#pragma once

#include "app/gui/session/FileWatch.h"
#include "app/gui/session/Job.h"
#include "core/diff/Diff.h"
#include "core/formats/Load.h"

namespace pfb::gui {

/// Whether two sets of options agree in all that the window lets the user change.
bool readAlike(const LoadOptions& a, const LoadOptions& b);

/// How a prefab came to be the open one.
struct LoadEvent {
    /// Against the prefab that it replaces, if that was the same file; else null.
    std::shared_ptr<const Diff> diff;
    SharedChecked replaced;
    bool hasNewOptions = false;
};

/// The open prefab. Loads on a worker, loads again when one of its files is saved, and keeps the last good prefab if a
/// load fails.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Empty until a file has loaded.
    const SharedPrefab& prefab() const { return m_checked->prefab; }
    /// The same, with its settings and findings.
    const SharedChecked& checked() const { return m_checked; }
    bool isOpen() const { return !prefab()->file.empty(); }
    /// Those that the prefab was loaded with.
    const LoadOptions& options() const { return m_options; }
    /// All that the prefab was read from.
    std::set<std::filesystem::path> files() const;
    bool isLoading() const { return m_load.isRunning(); }

    /// Supersedes a load that is still running.
    void open(const std::filesystem::path& file, const LoadOptions& options);
    void reload() { open(prefab()->file, m_options); }
    void cancel();

signals:
    /// Empty once nothing is loading.
    void activityChanged(const QString& activity);
    void loaded(const pfb::gui::LoadEvent& load);
    void failed(const pfb::Error& error);

private:
    struct Outcome {
        Result<SharedChecked> prefab;
        std::shared_ptr<const Diff> diff;
        Stamps stamps;
    };

    enum class Cause { User, Save };

    void start(const std::filesystem::path& file, const LoadOptions& options, Cause cause);
    static Outcome load(const std::filesystem::path& file, LoadOptions options, const CheckedPrefab& current,
                        const JobControl& control);
    void finish(const std::filesystem::path& file, const LoadOptions& options, Cause cause, Outcome outcome);
    void followSave();

    SharedChecked m_checked = std::make_shared<const CheckedPrefab>();
    std::filesystem::path m_watchedFile; ///< The prefab's, or with none open, that which last failed.
    LoadOptions m_options;
    Job<Outcome> m_load;
    FileWatch m_watch;
    Stamps m_filesShown; ///< Those that the prefab came from, without the folders; empty after a failure.
    bool m_wasSavedMeanwhile = false;
};

} // namespace pfb::gui
