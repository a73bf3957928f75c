#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/RowView.h"

#include <QWidget>

class QGridLayout;
class QPushButton;
class QTabWidget;

namespace pfb::gui {

class PlainLabel;

/// The player's measures, and the walk's faults and targets.
class WalkPanel : public QWidget {
    Q_OBJECT

public:
    explicit WalkPanel(Session& session);

signals:
    void playWanted();

private:
    QGridLayout* makeForm();
    void layOut();
    void showResult();
    void showFault(const Row& row);
    void showTarget(const Row& row);

    Session& m_session;
    Walker& m_walker;
    PlainLabel* m_summary;
    PlainLabel* m_verdict;
    QTabWidget* m_tabs;
    RowView* m_faults;
    RowView* m_targets;
    PlainLabel* m_explanation;
    QPushButton* m_play;
    QPushButton* m_accept;
};

} // namespace pfb::gui
