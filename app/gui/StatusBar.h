#pragma once

#include "core/model/Prefab.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace pfb::gui {

/// What the window is busy with, or else what it shows; and how to move the camera.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    void showBusy(const QString& activity);
    void showIdle(const QString& summary);

    void showProblems(const Prefab& prefab);

signals:
    void problemsClicked();

private:
    QProgressBar* m_progress;
    QLabel* m_text;
    QToolButton* m_problems;
};

} // namespace pfb::gui
