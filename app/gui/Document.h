#pragma once

#include "core/formats/Load.h"

#include <QFutureWatcher>

namespace pfb::gui {

/// The open prefab. Loads on a worker, and keeps the last good prefab if a load fails.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// Supersedes a load that is still running.
    void open(const std::filesystem::path& file, const LoadOptions& options = {});

    void reload() { open(m_prefab->file, m_options); }
    /// Those that the prefab was loaded with.
    const LoadOptions& options() const { return m_options; }

    /// Empty until a file has loaded.
    const SharedPrefab& prefab() const { return m_prefab; }
    bool isLoading() const { return m_isLoading; }

signals:
    void progressed(const QString& activity);
    /// `isReload` if it is the same file as before, so that the view can stay as it is.
    void loaded(bool isReload);
    void failed(const pfb::Error& error);

private:
    void finishLoad();

    SharedPrefab m_prefab = std::make_shared<const Prefab>();
    QFutureWatcher<Result<SharedPrefab>> m_load;
    LoadOptions m_options;
    LoadOptions m_wantedOptions;
    bool m_isLoading = false;
};

} // namespace pfb::gui
