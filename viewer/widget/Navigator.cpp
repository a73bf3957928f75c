#include "viewer/widget/Navigator.h"

#include "viewer/scene/Picking.h"

#include <QApplication>
#include <QKeyEvent>

#include <map>

namespace pfb {
namespace {

constexpr double zoomPerNotch = 0.85;
constexpr double pixelsPerArrow = 25;
/// Orbit radii a second, so that flying suits the scale of what is being looked at.
constexpr double flySpeed = 0.7;

const std::map<int, glm::dvec3> flyDirections{{Qt::Key_W, {0, 0, -1}}, {Qt::Key_S, {0, 0, 1}},  {Qt::Key_A, {-1, 0, 0}},
                                              {Qt::Key_D, {1, 0, 0}},  {Qt::Key_Q, {0, -1, 0}}, {Qt::Key_E, {0, 1, 0}}};
const std::map<int, glm::dvec2> arrowDirections{
    {Qt::Key_Left, {1, 0}}, {Qt::Key_Right, {-1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};

glm::dvec2 toGlm(const QPointF& point)
{
    return {point.x(), point.y()};
}

/// The same picture, with the target as deep as `point`: then panning keeps it under the cursor, and depth is finest
/// there.
Camera focusedOn(Camera camera, const glm::dvec3& point)
{
    const double depth = glm::dot(camera.eye() - point, camera.axes()[2]);
    if (!camera.isOrthographic && depth > 0.005) {
        camera.target = camera.eye() - camera.axes()[2] * depth;
        camera.distance = depth;
    }
    return camera;
}

} // namespace

Navigator::Navigator(const View& view) : m_view(view)
{
    m_flyTimer.setInterval(std::chrono::milliseconds(16));
    connect(&m_flyTimer, &QTimer::timeout, this, &Navigator::fly);
}

glm::dvec3 Navigator::pointAt(const QPointF& position) const
{
    if (const std::vector<Hit> hits = pick(m_view, toGlm(position)); !hits.empty())
        return hits.front().point;
    const Ray ray = m_view.camera.rayThrough(toGlm(position), m_view.screen());
    const glm::dvec3 back = m_view.camera.axes()[2];
    return ray.at(glm::dot(m_view.camera.target - ray.origin, back) / glm::dot(ray.direction, back));
}

void Navigator::press(const QPoint& position)
{
    m_pressPosition = m_dragPosition = position;
    m_pivot.reset();
}

void Navigator::drag(const QMouseEvent& event)
{
    if (!m_pivot && (event.pos() - m_pressPosition).manhattanLength() < QApplication::startDragDistance() / 2)
        return;
    if (!m_pivot)
        m_pivot = pointAt(m_pressPosition);
    const glm::dvec2 drag = toGlm(event.pos() - std::exchange(m_dragPosition, event.pos()));
    Camera camera = m_view.camera;
    if (!m_flyKeys.empty()) {
        camera.orbit(drag / 2.0, camera.eye());
    } else if (event.buttons().testFlag(Qt::RightButton) || event.modifiers().testFlag(Qt::ShiftModifier)) {
        camera = focusedOn(camera, *m_pivot);
        camera.pan(drag, m_view.screen());
    } else {
        camera.orbit(drag, *m_pivot);
    }
    emit moved(camera);
}

void Navigator::scroll(const QWheelEvent& event)
{
    const glm::dvec3 anchor = pointAt(event.position());
    Camera camera = focusedOn(m_view.camera, anchor);
    camera.zoom(std::pow(zoomPerNotch, event.angleDelta().y() / 120.0), anchor);
    emit moved(camera);
}

bool Navigator::handleKey(const QKeyEvent& event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (isPress && event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    if (flyDirections.contains(event.key())) {
        if (isPress && m_flyKeys.insert(event.key()).second && !m_flyTimer.isActive()) {
            m_flyTimer.start();
            m_sinceFlown.start();
        }
        if (!isPress && !event.isAutoRepeat() && m_flyKeys.erase(event.key()) > 0 && m_flyKeys.empty())
            stopFlying();
        return true;
    }

    Camera camera = m_view.camera;
    const auto arrow = arrowDirections.find(event.key());
    if (arrow != arrowDirections.end() && event.modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(arrow->second * pixelsPerArrow, m_view.screen());
    else if (arrow != arrowDirections.end())
        camera.orbit(arrow->second * pixelsPerArrow, camera.target);
    else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal || event.key() == Qt::Key_Minus)
        camera.zoom(event.key() == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch, camera.target);
    else
        return false;
    if (isPress)
        emit moved(camera);
    return true;
}

void Navigator::stopFlying()
{
    m_flyKeys.clear();
    m_flyTimer.stop();
}

void Navigator::fly()
{
    Camera camera = m_view.camera;
    const double metres = camera.distance * flySpeed * static_cast<double>(m_sinceFlown.restart()) / 1000;
    for (const int key : m_flyKeys) {
        const glm::dvec3 direction = flyDirections.at(key);
        camera.target += (direction.y != 0 ? direction : camera.axes() * direction) * metres;
    }
    camera.isOrthographic = false;
    emit moved(camera);
}

} // namespace pfb
