#include "viewer/widget/Viewport.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace pfb {
namespace {

using namespace std::chrono_literals;

/// If a smooth frame takes longer than this, frames in motion are drafts.
constexpr auto smoothFrameBudget = 25ms;
constexpr auto settleDelay = 120ms;
constexpr auto hoverDelay = 150ms;
/// How much further away the camera stands than would fill the view with what is framed.
constexpr double surroundings = 1.6;

} // namespace

Viewport::Viewport(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setAccessibleName(tr("3D view"));
    m_requestTimer.setSingleShot(true);
    m_settleTimer.setSingleShot(true);
    m_hoverTimer.setSingleShot(true);
    connect(&m_requestTimer, &QTimer::timeout, this, [this] { m_renderer.request(m_view); });
    connect(&m_settleTimer, &QTimer::timeout, this, &Viewport::redraw);
    connect(&m_hoverTimer, &QTimer::timeout, this, [this] {
        const std::vector<Hit> hits = pick(m_view, {m_hoverPosition.x(), m_hoverPosition.y()});
        setHoverName(hits.empty() ? QString()
                                  : QString::fromStdString(m_view.prefab->objects[hits.front().object].node));
    });
    connect(&m_navigator, &Navigator::moved, this, &Viewport::setCamera);
    connect(&m_renderer, &RenderThread::finished, this, &Viewport::showPicture);
    connect(&m_renderer, &RenderThread::failed, this, [this](const Error& error) {
        m_failure = QString::fromStdString(error.message());
        update();
    });
}

bool Viewport::isSettled() const
{
    return m_renderer.isIdle() && !m_requestTimer.isActive() && (!m_view.isDraft || !m_failure.isEmpty());
}

glm::dvec3 Viewport::pointAtCentre() const
{
    const std::vector<Hit> hits = pick(m_view, m_view.screen() / 2.0);
    return hits.empty() ? m_view.camera.target : hits.front().point;
}

void Viewport::setContent(Content content)
{
    const bool isPlaying = content.prefab == m_view.prefab && content.motions != m_view.motions;
    if (content.prefab->file != m_view.prefab->file)
        m_ruler = {};
    if (content.prefab != m_view.prefab)
        m_hud = Hud(*content.prefab);
    m_view.prefab = std::move(content.prefab);
    m_view.motions = std::move(content.motions);
    m_view.selection = std::move(content.selection);
    m_view.hidden = std::move(content.hidden);
    m_view.looks = std::move(content.looks);
    isPlaying ? redrawInMotion() : redraw();
}

void Viewport::setDisplay(const Display& display)
{
    if (std::exchange(m_view.display, display) == display)
        return;
    redrawInMotion();
    emit displayChanged();
}

void Viewport::setCamera(const Camera& camera)
{
    m_view.camera = camera;
    m_framesAll = false;
    setHoverName({});
    redrawInMotion();
}

void Viewport::turnCamera(const Camera& camera)
{
    m_view.camera = camera;
    m_framesAll ? frameAll() : setCamera(camera);
}

void Viewport::lookThrough(const Object& object)
{
    Camera view = m_view.camera;
    view.distance = std::min(view.distance, Camera().distance); // The near plane follows it.
    view.fieldOfView = object.camera.value().fieldOfView.value_or(Camera().fieldOfView);
    view.lookFrom(object.position(), object.direction().value());
    setCamera(view);
}

void Viewport::setTool(Tool3d tool)
{
    m_tool = tool;
    m_ruler = {};
    setCursor(tool == Tool3d::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
    emit toolChanged();
}

void Viewport::frame(const std::vector<Bounds>& boxes)
{
    Camera camera = m_view.camera;
    camera.frame(boxes, m_view.screen());
    camera.distance *= surroundings;
    setCamera(camera);
}

void Viewport::frameSelection()
{
    m_view.selection.empty() ? frameAll() : frame(focusBoxes(m_view));
}

void Viewport::frameAll()
{
    Camera camera = m_view.camera;
    camera.fieldOfView = Camera().fieldOfView;
    camera.frame(focusBoxes({.prefab = m_view.prefab, .hidden = m_view.hidden}), m_view.screen());
    setCamera(camera);
    m_framesAll = true;
}

void Viewport::redraw()
{
    m_settleTimer.stop();
    m_view.pixelRatio = devicePixelRatioF();
    m_view.isDraft = false;
    m_requestTimer.start();
}

void Viewport::redrawInMotion()
{
    redraw();
    m_view.isDraft = m_smoothIsSlow;
}

void Viewport::showPicture(const Picture& picture)
{
    m_failure.clear();
    m_picture = picture;
    if (!picture.view.isDraft)
        m_smoothIsSlow = picture.cost > smoothFrameBudget;
    // Counted from here, or a slow draft would always be followed by a slower exact picture.
    if (m_view.isDraft && m_renderer.isIdle() && !m_requestTimer.isActive())
        m_settleTimer.start(settleDelay);
    update();
    emit pictureShown();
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
        painter.setRenderHint(QPainter::Antialiasing);
        m_ruler.paint(painter, shown);
        if (!m_hoverName.isEmpty())
            paintTag(painter, m_hoverPosition + QPoint(0, 32), m_hoverName);
    }
    if (devicePixelRatioF() != m_view.pixelRatio)
        redraw();
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    m_view.size = size().expandedTo({1, 1});
    m_framesAll ? frameAll() : redrawInMotion();
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    m_navigator.press(event->pos());
    m_isSecondClick = false;
    setHoverName({});
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton)
        return m_navigator.drag(*event);
    setHoverName({});
    m_hoverPosition = event->pos();
    m_hoverTimer.start(hoverDelay);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_navigator.hasDragged() || m_isSecondClick)
        return;
    if (event->button() == Qt::RightButton)
        askForMenu(event->pos());
    else if (event->button() == Qt::LeftButton)
        click(event->pos(), event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    m_isSecondClick =
        event->button() == Qt::LeftButton && m_tool == Tool3d::Select && !m_hud.overlayAt(event->pos(), size());
    if (m_isSecondClick)
        frameSelection();
}

void Viewport::click(const QPoint& position, bool extends)
{
    if (const auto overlay = m_hud.overlayAt(position, size())) {
        Display display = m_view.display;
        display.overlays.set(*overlay, !display.overlays.shows(*overlay));
        return setDisplay(display);
    }
    const std::vector<Hit> hits = pick(m_view, {position.x(), position.y()});
    if (m_tool == Tool3d::Select)
        return select(hits, position, extends);
    if (hits.empty())
        return;
    if (m_tool == Tool3d::PickPoint) {
        setTool(Tool3d::Select);
        emit pointPicked(hits.front().point);
        return;
    }
    m_ruler.add(hits.front().point);
    update();
}

/// Another click in the same place moves on to the next thing under the cursor.
void Viewport::select(const std::vector<Hit>& hits, const QPoint& position, bool extends)
{
    auto chosen = hits.begin();
    if (!extends && m_lastClick && (*m_lastClick - position).manhattanLength() <= 3 && m_view.selection.size() == 1) {
        const auto current = std::ranges::find(hits, m_view.selection.front(), &Hit::object);
        if (current != hits.end() && current + 1 != hits.end())
            chosen = current + 1;
    }
    m_lastClick = position;
    emit objectClicked(chosen == hits.end() ? std::nullopt : std::optional(chosen->object), extends);
}

void Viewport::askForMenu(const QPoint& position)
{
    const std::vector<Hit> hits = pick(m_view, {position.x(), position.y()});
    if (!hits.empty() && !std::ranges::contains(m_view.selection, hits.front().object))
        emit objectClicked(hits.front().object, false);
    emit menuWanted(mapToGlobal(position), hits.empty() ? std::nullopt : std::optional(hits.front().point));
}

void Viewport::setHoverName(const QString& name)
{
    m_hoverTimer.stop();
    if (std::exchange(m_hoverName, name) != name)
        update();
}

/// The right button also pans, so its menu waits for the release.
void Viewport::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Keyboard)
        emit menuWanted(mapToGlobal(rect().center()), pointAtCentre());
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    m_navigator.scroll(*event);
}

void Viewport::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return click(rect().center(), event->modifiers().testFlag(Qt::ShiftModifier));
    event->setAccepted(m_navigator.handleKey(*event));
}

void Viewport::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_navigator.handleKey(*event));
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/)
{
    m_navigator.stopFlying();
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    setHoverName({});
}

} // namespace pfb
