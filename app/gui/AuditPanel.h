#pragma once

#include "app/gui/Auditor.h"
#include "app/gui/NumberBox.h"
#include "app/gui/PlainLabel.h"

class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace pfb::gui {

/// The audit's settings, places and fit table. It measures only while it is active.
class AuditPanel : public QWidget {
    Q_OBJECT

public:
    explicit AuditPanel(QWidget* parent = nullptr);

    /// Null unless the panel is active and has finished measuring.
    SharedAuditResult result() const { return m_isActive ? m_auditor.result() : nullptr; }
    bool isWorking() const { return m_auditor.isWorking(); }
    bool showsFit() const;

    void setPrefab(const SharedPrefab& prefab);
    void setActive(bool isActive);

signals:
    void lookChanged();
    void placeChosen(pfb::ObjectId object, const pfb::Bounds& bounds);
    void probeWanted(const glm::dvec3& point, double size);
    void exportWanted();

private:
    void layOut();
    void refresh();
    void showResult();
    void showPlace();
    const Region* currentRegion() const;

    SharedPrefab m_prefab;
    Auditor m_auditor;
    bool m_isActive = false;
    NumberBox* m_tolerance;
    NumberBox* m_slope;
    NumberBox* m_cell;
    NumberBox* m_leastArea;
    PlainLabel* m_summary;
    QTabWidget* m_tabs;
    QTreeWidget* m_places;
    QTreeWidget* m_fits;
    QPushButton* m_probe;
    QPushButton* m_export;
};

} // namespace pfb::gui
