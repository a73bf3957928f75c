#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/NumberBox.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/RowView.h"

class QCheckBox;
class QFormLayout;
class QPushButton;
class QTabWidget;

namespace pfb::gui {

/// The audit's settings, places and fit table. It measures only while it is active.
class AuditPanel : public QWidget {
    Q_OBJECT

public:
    explicit AuditPanel(Session& session);

    void setActive(bool isActive);
    void turnTo(AuditView view);

private:
    QFormLayout* makeForm();
    void layOut();
    void showResult();
    void showPlace(const Row& row);
    void dropProbe();
    void exportCsv();

    Session& m_session;
    Auditor& m_auditor;
    PlainLabel* m_summary;
    QCheckBox* m_excused;
    QTabWidget* m_tabs;
    RowView* m_places;
    RowView* m_fits;
    QPushButton* m_probe;
    QPushButton* m_accept;
    QPushButton* m_export;
};

} // namespace pfb::gui
