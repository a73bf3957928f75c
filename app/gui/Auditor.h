#pragma once

#include "core/audit/Audit.h"
#include "viewer/scene/TestLooks.h"

#include <QFutureWatcher>

namespace pfb::gui {

/// An audit, and the two ways to show it.
struct AuditResult {
    SharedPrefab prefab;
    Audit audit;
    SharedLook places;
    HeatMap fit;
};

using SharedAuditResult = std::shared_ptr<const AuditResult>;

/// Audits a prefab on a worker.
class Auditor : public QObject {
    Q_OBJECT

public:
    explicit Auditor(QObject* parent = nullptr);
    ~Auditor() override;

    /// Null while there is none for the latest request.
    const SharedAuditResult& result() const { return m_result; }
    bool isWorking() const { return m_isWorking; }

    void start(const SharedPrefab& prefab, const AuditSettings& settings);
    void clear();

signals:
    void changed();

private:
    QFutureWatcher<SharedAuditResult> m_work;
    SharedAuditResult m_result;
    bool m_isWorking = false;
};

} // namespace pfb::gui
