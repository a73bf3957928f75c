#include "app/gui/Actions.h"

#include "app/gui/Theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace pfb::gui {
namespace {

QAction* makeAction(QMainWindow& window, const QString& id, const QString& text, const QIcon& picture = {},
                    const QKeySequence& shortcut = {})
{
    auto* action = new QAction(picture, text, &window);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    return action;
}

void addWithText(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

Actions::Actions(QMainWindow& window)
    : open(makeAction(window, "open", tr("&Open…"), icon("open"), QKeySequence::Open)),
      openSample(makeAction(window, "openSample", tr("Open S&ample"))),
      importSettings(makeAction(window, "importSettings", tr("&Import Settings…"))),
      saveOutline(makeAction(window, "saveOutline", tr("&Save Outline…"), icon("save"), QKeySequence::Save)),
      quit(makeAction(window, "quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q)),
      frameSelection(makeAction(window, "frameSelection", tr("&Frame Selection"), icon("frame"), Qt::Key_F)),
      frameAll(makeAction(window, "frameAll", tr("Frame &All"), icon("frame-all"), Qt::SHIFT | Qt::Key_F)),
      clearSelection(makeAction(window, "clearSelection", tr("Select &Nothing"), {}, Qt::Key_Escape)),
      drop(makeAction(window, "drop", tr("&Drop"), icon("play", Tone::Good), Qt::Key_Space)),
      resetDrop(makeAction(window, "resetDrop", tr("&Reset"), icon("reset"), Qt::Key_R))
{
    for (const Overlay overlay : allOverlays) {
        const OverlayStyle& style = styleOf(overlay);
        QAction* toggle = makeAction(
            window, QString("overlay-") + style.id, style.label(), icon(style.id, style.colour),
            overlay <= Overlay::Cameras ? QKeySequence(Qt::Key_1 + static_cast<int>(overlay)) : QKeySequence());
        toggle->setCheckable(true);
        toggle->setChecked(true);
        toggle->setIconVisibleInMenu(false);
        overlays[overlay] = toggle;
    }
    fillMenus(window);
    fillToolBar(window);
}

void Actions::fillMenus(QMainWindow& window)
{
    QMenu* file = window.menuBar()->addMenu(tr("&File"));
    file->addActions({open, openSample, importSettings, saveOutline});
    file->addSeparator();
    file->addAction(quit);

    QMenu* view = window.menuBar()->addMenu(tr("&View"));
    view->addActions({frameSelection, frameAll, clearSelection});
    view->addSeparator();
    for (const auto& [overlay, toggle] : overlays)
        view->addAction(toggle);

    window.menuBar()->addMenu(tr("&Test"))->addActions({drop, resetDrop});
    panelMenu = window.menuBar()->addMenu(tr("&Window"));
}

void Actions::fillToolBar(QMainWindow& window) const
{
    QToolBar& bar = *window.addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({18, 18});
    bar.toggleViewAction()->setVisible(false);
    bar.addActions({open, saveOutline});
    bar.addSeparator();
    bar.addActions({frameSelection, frameAll});
    bar.addSeparator();
    for (const auto& [overlay, toggle] : overlays)
        bar.addAction(toggle);
    bar.addSeparator();
    addWithText(bar, drop);
    addWithText(bar, resetDrop);
}

} // namespace pfb::gui
