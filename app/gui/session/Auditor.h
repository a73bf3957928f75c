#pragma once

#include "app/gui/session/Job.h"
#include "app/options/Snapshot.h"
#include "viewer/scene/TestLooks.h"

namespace pfb::gui {

/// A row of the audit's list: a cause, or the first of a group of places, and those beneath it. All index the findings.
struct AuditRow : Fold {
    bool isGroup = false;
};

/// An audit, and the two ways to show it.
struct AuditResult {
    SharedPrefab prefab;
    Report report;
    std::vector<Fit> fits;
    std::vector<AuditRow> rows;
    std::size_t mindedRows = 0; ///< The rest are of excused notes.
    SharedLook places;
    SharedLook allPlaces;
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

    bool showsExcused() const { return m_showsExcused; }
    SharedLook placesLook() const { return m_showsExcused ? m_result->allPlaces : m_result->places; }

    void setShowingExcused(bool isOn);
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
    bool m_showsExcused = false;
    Job<SharedAuditResult> m_work;
    SharedAuditResult m_result;
};

} // namespace pfb::gui
