#pragma once

#include "viewer/scene/View.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace pfb {

/// Inter where it is installed, else the desktop's font.
QFont interfaceFont();

/// Text on a dark pill, centred on a point. Returns where it went.
QRect paintTag(QPainter& painter, const QPoint& centre, const QString& text);

/// The legends, labels and axis gizmo, painted over the picture in the window and on the command line alike.
class Hud {
public:
    Hud() = default;
    explicit Hud(const Prefab& prefab);

    void paint(QPainter& painter, const View& view) const;
    /// The overlay whose legend row is at a position.
    std::optional<Overlay> overlayAt(const QPoint& position, const QSize& viewSize) const;
    QRect rowRect(std::size_t row, const QSize& viewSize) const;

private:
    struct Row {
        Overlay overlay;
        std::size_t count;
    };

    void paintLegend(QPainter& painter, const View& view) const;

    std::vector<Row> m_rows; ///< Only the overlays that the prefab has something for.
};

} // namespace pfb
