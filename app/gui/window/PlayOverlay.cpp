#include "app/gui/window/PlayOverlay.h"

#include "viewer/widget/Viewport.h"

#include <QKeyEvent>
#include <QPainter>

namespace pfb::gui {

namespace {

constexpr double lookDegreesPerPixel = 0.18;
constexpr std::chrono::seconds newsTime(4);

/// What a player sees, and the sensors.
Display asPlayed()
{
    Display display;
    for (const Overlay overlay : allOverlays)
        display.overlays.set(overlay, overlay == Overlay::Sensors);
    return display;
}

} // namespace

PlayOverlay::PlayOverlay(Play& play, Viewport& viewport) : QWidget(&viewport), m_play(play), m_viewport(viewport)
{
    setObjectName("playOverlay");
    setAccessibleName(tr("Play"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    setMouseTracking(true);
    hide();
    viewport.installEventFilter(this);
    m_newsTimer.setSingleShot(true);
    connect(&m_newsTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&play, &Play::toggled, this, &PlayOverlay::toggle);
    connect(&play, &Play::moved, this, [this] { m_viewport.setCamera(m_play.camera()); });
    connect(&play, &Play::told, this, [this](const QString& news) {
        m_news = news;
        m_newsTimer.start(newsTime);
    });
}

void PlayOverlay::toggle()
{
    if (m_play.isOn() == isVisible())
        return;
    if (!m_play.isOn()) {
        m_viewport.setFocus();
        hide();
        m_viewport.setCamera(m_cameraBefore);
        return m_viewport.setDisplay(m_displayBefore);
    }
    m_cameraBefore = m_viewport.view().camera;
    m_displayBefore = m_viewport.view().display;
    m_viewport.setDisplay(asPlayed());
    m_newsTimer.stop();
    setGeometry(m_viewport.rect());
    show();
    raise();
    setFocus();
}

bool PlayOverlay::event(QEvent* event)
{
    // Plain keys are the player's, and not the window's shortcuts.
    if (event->type() != QEvent::ShortcutOverride ||
        dynamic_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QWidget::event(event);
    event->accept();
    return true;
}

bool PlayOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(m_viewport.rect());
    return false;
}

void PlayOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(interfaceFont());
    if (!m_play.sensors().empty()) {
        painter.setPen(QPen(QColor(255, 225, 74, 200), 6));
        painter.drawRect(rect());
    }
    paintTag(painter, {width() / 2, 22},
             hasFocus() ? tr("WASD walk  ·  Space jump  ·  V view  ·  C collision  ·  R restart  ·  Esc leave")
                        : tr("Click here to play on"));
    if (m_newsTimer.isActive())
        paintTag(painter, {width() / 2, 52}, m_news);
}

void PlayOverlay::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat())
        return;
    switch (event->key()) {
    case Qt::Key_Escape: return m_play.stop();
    case Qt::Key_R: return m_play.restart();
    case Qt::Key_V: return m_play.switchView();
    case Qt::Key_C: return m_viewport.setDisplay(m_viewport.view().display == asPlayed() ? Display() : asPlayed());
    default: m_keys.insert(event->key());
    }
    sendInput();
}

void PlayOverlay::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat() && m_keys.erase(event->key()) > 0)
        sendInput();
}

void PlayOverlay::sendInput()
{
    const auto along = [this](int more, int less) {
        return static_cast<double>(m_keys.count(more)) - static_cast<double>(m_keys.count(less));
    };
    m_play.setInput({{along(Qt::Key_D, Qt::Key_A), along(Qt::Key_W, Qt::Key_S) + along(Qt::Key_Up, Qt::Key_Down)},
                     along(Qt::Key_Left, Qt::Key_Right),
                     m_keys.contains(Qt::Key_Space)});
}

void PlayOverlay::mouseMoveEvent(QMouseEvent* event)
{
    if (!hasFocus())
        return;
    // A long leap is the pointer being put back, which Wayland does not do.
    const QPoint shift = event->pos() - std::exchange(m_pointer, event->pos()).value_or(event->pos());
    const int furthest = std::min(width(), height()) / 4;
    if (shift.manhattanLength() < furthest && !shift.isNull())
        m_play.look(glm::dvec2(-shift.x(), shift.y()) * lookDegreesPerPixel);
    if ((event->pos() - rect().center()).manhattanLength() > 3 * furthest / 2)
        QCursor::setPos(screen(), mapToGlobal(rect().center()));
}

void PlayOverlay::focusInEvent(QFocusEvent* /*event*/)
{
    m_pointer.reset();
    grabMouse(Qt::BlankCursor);
    update();
}

void PlayOverlay::focusOutEvent(QFocusEvent* /*event*/)
{
    releaseMouse();
    m_keys.clear();
    sendInput();
    update();
}

} // namespace pfb::gui
