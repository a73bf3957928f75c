#pragma once

#include "core/diff/Diff.h"
#include "core/formats/Load.h"
#include "viewer/scene/Look.h"

#include <QFutureWatcher>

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
    explicit Comparison(QObject* parent = nullptr);

    /// Null unless the open prefab has been compared.
    const SharedCompared& result() const { return m_result; }
    bool isWorking() const { return m_isWorking; }

    /// Compares again if it is the same file as before; another file ends the comparison.
    void setPrefab(const SharedPrefab& prefab, const LoadOptions& options);
    /// Takes a file or "REV:PATH". Before any prefab is open, it waits for the first.
    void compareWithFile(const std::string& file);
    void compareWithRevision(const std::string& revision);
    void stop();

signals:
    void changed();
    void failed(const pfb::Error& error);

private:
    using Loader = std::function<Result<Prefab>(const std::filesystem::path& open, const LoadOptions&)>;

    void start(Loader loader);

    SharedPrefab m_prefab;
    LoadOptions m_options;
    Loader m_loader;
    QFutureWatcher<Result<SharedCompared>> m_work;
    SharedCompared m_result;
    bool m_isWorking = false;
};

} // namespace pfb::gui
