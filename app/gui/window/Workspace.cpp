#include "app/gui/window/Workspace.h"

#include "app/gui/widgets/Action.h"

#include <QActionGroup>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QTabWidget>

namespace pfb::gui {
namespace {

constexpr QSize standardSize(1440, 860);
constexpr int leftWidth = 320;
constexpr int rightWidth = 350;
constexpr int bottomHeight = 200;

} // namespace

Workspace::Workspace(QMainWindow& window, Preferences& preferences)
    : QMenu(tr("&Window"), &window), m_window(window), m_preferences(preferences)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.resize(standardSize.boundedTo(window.screen()->availableSize()));
}

Dock* Workspace::add(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area)
{
    auto* dock = new Dock(id, title, panel, &m_window);
    const auto first = std::ranges::find(m_docks, area, [this](Dock* other) { return m_window.dockWidgetArea(other); });
    m_window.addDockWidget(area, dock);
    if (first != m_docks.end()) {
        m_window.tabifyDockWidget(*first, dock);
        (*first)->raise();
    } else if (area == Qt::BottomDockWidgetArea) {
        m_window.resizeDocks({dock}, {bottomHeight}, Qt::Vertical);
    } else {
        m_window.resizeDocks({dock}, {area == Qt::LeftDockWidgetArea ? leftWidth : rightWidth}, Qt::Horizontal);
    }
    dock->setHidden(area == Qt::BottomDockWidgetArea);
    m_docks.append(dock);

    const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + m_docks.size()));
    addCommand(*this, {QString("show-") + id, title, key}, [dock] {
        dock->reveal();
        dock->widget()->setFocus(Qt::ShortcutFocusReason);
    });
    connect(dock, &QDockWidget::visibilityChanged, this, &Workspace::fitTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Workspace::fitTitles, Qt::QueuedConnection);
    return dock;
}

void Workspace::restore()
{
    addCommand(*this, {"show-viewport", tr("Viewport"), Qt::CTRL | Qt::Key_0},
               [this] { m_window.centralWidget()->setFocus(Qt::ShortcutFocusReason); });
    addSeparator();
    QMenu* shown = addMenu(tr("&Panels"));
    for (const Dock* dock : m_docks)
        shown->addAction(dock->toggleViewAction());
    addCommand(*this, {"resetLayout", tr("&Reset Layout")}, [this] { m_window.restoreState(m_standardLayout); });
    addSeparator();
    addThemes();

    m_window.layout()->activate(); // Until then the docks have no sizes to save.
    m_standardLayout = m_window.saveState();
    m_window.restoreGeometry(m_preferences.layout().geometry);
    m_window.restoreState(m_preferences.layout().panels);
    fitTitles();
}

void Workspace::save()
{
    m_preferences.setLayout({m_window.saveGeometry(), m_window.saveState()});
}

void Workspace::addThemes()
{
    auto* group = new QActionGroup(this);
    const auto addTheme = [&](const Command& command, Appearance appearance) {
        QAction* action = addToggle(*this, command, [this, appearance](bool) {
            m_preferences.setAppearance(appearance);
            applyTheme(appearance);
        });
        group->addAction(action)->setChecked(appearance == m_preferences.appearance());
    };
    addTheme({"darkTheme", tr("&Dark Theme")}, Appearance::Dark);
    addTheme({"lightTheme", tr("&Light Theme")}, Appearance::Light);
}

void Workspace::fitTitles()
{
    for (Dock* dock : m_docks)
        dock->fitTitle();
}

} // namespace pfb::gui
