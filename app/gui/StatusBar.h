#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;

namespace pfb::gui {

/// What the window is busy with, or else what it shows; and how to move the camera.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(QWidget* parent = nullptr);

    void showBusy(const QString& activity);
    void showIdle(const QString& summary);

private:
    QProgressBar* m_progress;
    QLabel* m_text;
};

} // namespace pfb::gui
