#pragma once

#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

#include <QStatusBar>
#include <QTimer>

class QProgressBar;
class QToolButton;

namespace pfb::gui {

class PlainLabel;

/// The count of problems; what the window is busy with, or else what it shows; and what the mouse does.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Session& session, const Viewport& viewport);

    /// Shows that something was done, for a few seconds.
    void confirm(const QString& text);

signals:
    void problemsClicked();

private:
    void showPrefab();
    void showState();
    void showHint(Tool3d tool);

    Session& m_session;
    QString m_activity;
    QString m_totals;
    QTimer m_confirmation;
    QToolButton* m_problems;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    PlainLabel* m_text;
    PlainLabel* m_hint;
};

} // namespace pfb::gui
