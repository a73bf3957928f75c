#pragma once

#include "app/gui/session/Job.h"
#include "app/options/Snapshot.h"
#include "viewer/scene/TestLooks.h"

namespace pfb::gui {

/// An audit, and the two ways to show it.
struct AuditResult {
    SharedPrefab prefab;
    Report report;
    std::vector<Fit> fits;
    std::vector<Fold> folds; ///< Of the findings.
    SharedLook places;
    HeatMap fit;
};

using SharedAuditResult = std::shared_ptr<const AuditResult>;

/// Audits the open prefab on a worker, but only while its result is wanted.
class Auditor : public QObject {
    Q_OBJECT

public:
    /// Null while there is none for the present prefab and settings.
    const SharedAuditResult& result() const { return m_result; }
    bool isWorking() const { return m_work.isRunning(); }
    AuditView view() const { return m_view; }
    const AuditSettings& settings() const { return m_settings; }

    /// The user's settings last through a reload, unless prefab.toml has new ones.
    void setPrefab(const SharedChecked& prefab, bool isReload);
    void setSettings(const AuditSettings& settings);
    void setView(AuditView view);

signals:
    void changed();
    void viewChanged();
    void progressed(int percent);
    void failed(const pfb::Error& error);

private:
    void restart();

    SharedChecked m_prefab;
    AuditSettings m_settings;
    AuditView m_view = AuditView::Off;
    Job<SharedAuditResult> m_work;
    SharedAuditResult m_result;
};

} // namespace pfb::gui
