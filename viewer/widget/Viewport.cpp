#include "viewer/widget/Viewport.h"

#include "viewer/scene/Picking.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace pfb {
namespace {

using namespace std::chrono_literals;

/// If a smooth frame takes longer than this, frames in motion go without smoothing.
constexpr auto smoothFrameBudget = 25ms;
constexpr auto settleDelay = 120ms;
constexpr double zoomPerNotch = 0.85;

glm::dvec2 toGlm(const QPointF& point)
{
    return {point.x(), point.y()};
}

} // namespace

Viewport::Viewport(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    setAccessibleName(tr("3D view"));
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(settleDelay);
    connect(&m_settleTimer, &QTimer::timeout, this, &Viewport::redraw);
    connect(&m_renderer, &RenderThread::finished, this, &Viewport::showPicture);
    connect(&m_renderer, &RenderThread::failed, this, [this](const Error& error) {
        m_failure = QString::fromStdString(error.message());
        update();
    });
}

bool Viewport::isSettled() const
{
    return m_renderer.isIdle() && !m_settleTimer.isActive();
}

void Viewport::setScene(const SharedPrefab& prefab, std::shared_ptr<const Motions> motions)
{
    m_view.motions = std::move(motions);
    if (prefab == m_view.prefab)
        return redrawInMotion();
    m_view.prefab = prefab;
    m_hud = Hud(*prefab);
    std::erase_if(m_view.selection, [&](ObjectId id) { return id >= prefab->objects.size(); });
    redraw();
}

void Viewport::setSelection(std::vector<ObjectId> selection)
{
    m_view.selection = std::move(selection);
    redraw();
}

void Viewport::setOverlayShown(Overlay overlay, bool shown)
{
    m_view.overlays.set(overlay, shown);
    redraw();
}

void Viewport::setCamera(const Camera& camera)
{
    m_view.camera = camera;
    m_framesAll = false;
    redrawInMotion();
}

void Viewport::frameSelection()
{
    Camera camera = m_view.camera;
    camera.frame(focusBoxes(m_view), m_view.screen());
    // Leaves some surroundings in view.
    camera.distance *= m_view.selection.empty() ? 1 : 1.5;
    setCamera(camera);
}

void Viewport::frameAll()
{
    Camera camera = m_view.camera;
    camera.frame(focusBoxes({m_view.prefab}), m_view.screen());
    setCamera(camera);
    m_framesAll = true;
}

void Viewport::redraw()
{
    m_settleTimer.stop();
    m_view.pixelRatio = devicePixelRatioF();
    m_renderer.request(m_view);
}

void Viewport::redrawInMotion()
{
    if (!m_smoothIsSlow)
        return redraw();
    View rough = m_view;
    rough.smoothEdges = false;
    m_renderer.request(std::move(rough));
    m_settleTimer.start();
}

void Viewport::showPicture(const Picture& picture)
{
    m_failure.clear();
    m_picture = picture;
    if (picture.view.smoothEdges)
        m_smoothIsSlow = picture.cost > smoothFrameBudget;
    update();
}

void Viewport::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_failure.isEmpty()) {
        painter.drawText(rect().adjusted(40, 20, -40, -20), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("There is no 3D view: %1.").arg(m_failure));
    } else if (!m_picture.image.isNull()) {
        // While the widget is being resized, the last picture stays centred.
        const QSize spare = size() - m_picture.view.size;
        painter.drawImage(QPoint(spare.width() / 2, spare.height() / 2), m_picture.image);
        View shown = m_view;
        shown.camera = m_picture.view.camera;
        m_hud.paint(painter, shown);
    }
    if (devicePixelRatioF() != m_view.pixelRatio)
        redraw();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    m_view.size = size().expandedTo({1, 1});
    if (m_framesAll)
        frameAll();
    else
        redrawInMotion();
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_pressPosition = m_dragPosition = event->pos();
    m_isDragging = false;
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if ((event->pos() - m_pressPosition).manhattanLength() >= QApplication::startDragDistance() / 2)
        m_isDragging = true;
    if (!m_isDragging)
        return;
    const glm::dvec2 drag = toGlm(event->pos() - std::exchange(m_dragPosition, event->pos()));
    Camera camera = m_view.camera;
    if (event->buttons().testFlag(Qt::RightButton) || event->modifiers().testFlag(Qt::ShiftModifier))
        camera.pan(drag, m_view.screen());
    else
        camera.orbit(drag);
    setCamera(camera);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_isDragging && event->button() == Qt::LeftButton)
        click(event->pos());
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && !m_hud.overlayAt(event->pos(), size())) {
        m_isDragging = true; // So that the release is no second click.
        frameSelection();
    }
}

void Viewport::click(const QPoint& position)
{
    if (const auto overlay = m_hud.overlayAt(position, size())) {
        emit legendClicked(*overlay);
        return;
    }
    // Another click in the same place moves on to the next thing under the cursor.
    const std::vector<Hit> hits = pick(m_view, toGlm(position));
    auto chosen = hits.begin();
    if (m_lastClick && (*m_lastClick - position).manhattanLength() <= 3 && m_view.selection.size() == 1) {
        const auto current = std::ranges::find(hits, m_view.selection.front(), &Hit::object);
        if (current != hits.end() && current + 1 != hits.end())
            chosen = current + 1;
    }
    m_lastClick = position;
    emit objectClicked(chosen == hits.end() ? std::nullopt : std::optional(chosen->object));
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    Camera camera = m_view.camera;
    const Ray ray = camera.rayThrough(toGlm(event->position()), m_view.screen());
    camera.zoom(std::pow(zoomPerNotch, event->angleDelta().y() / 120.0), ray.at(camera.distance));
    setCamera(camera);
}

} // namespace pfb
