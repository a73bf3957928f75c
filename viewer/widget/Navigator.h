#pragma once

#include "viewer/scene/View.h"

#include <QElapsedTimer>
#include <QPoint>
#include <QTimer>

#include <set>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace pfb {

/// Turns the mouse and keys into camera moves.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(const View& view);

    void press(const QPoint& position);
    void drag(const QMouseEvent& event);
    /// Whether the mouse has moved too far since the press for its release to be a click.
    bool hasDragged() const { return m_pivot.has_value(); }
    void scroll(const QWheelEvent& event);
    /// Returns whether the key is one of its own.
    bool handleKey(const QKeyEvent& event);
    void stopFlying();

signals:
    void moved(const pfb::Camera& camera);

private:
    /// The surface under a pixel, or else the point there that is as far away as the target.
    glm::dvec3 pointAt(const QPointF& position) const;
    void fly();

    const View& m_view;
    QPoint m_pressPosition;
    QPoint m_dragPosition;
    std::optional<glm::dvec3> m_pivot;
    std::set<int> m_flyKeys;
    QTimer m_flyTimer;
    QElapsedTimer m_sinceFlown;
};

} // namespace pfb
