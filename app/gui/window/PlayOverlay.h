#pragma once

#include "app/gui/session/Play.h"
#include "viewer/scene/View.h"

#include <QWidget>

#include <set>

namespace pfb {
class Viewport;
}

namespace pfb::gui {

/// Lies over the viewport while the user plays: it takes the keys and the mouse, and moves the camera.
class PlayOverlay : public QWidget {
    Q_OBJECT

public:
    PlayOverlay(Play& play, Viewport& viewport);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void toggle();
    void sendInput();

    Play& m_play;
    Viewport& m_viewport;
    Camera m_cameraBefore;
    Display m_displayBefore;
    std::set<int> m_keys;
    std::optional<QPoint> m_pointer;
    QString m_news;
    QTimer m_newsTimer;
};

} // namespace pfb::gui
