#pragma once

#include "viewer/scene/Overlay.h"

#include <QCoreApplication>

#include <map>

class QAction;
class QMainWindow;
class QMenu;

namespace pfb::gui {

/// The window's commands, laid out in its menus and toolbar. What they do is up to the window.
struct Actions {
    explicit Actions(QMainWindow& window);

    QAction* open;
    QAction* openSample;
    QAction* importSettings;
    QAction* saveOutline;
    QAction* quit;
    QAction* frameSelection;
    QAction* frameAll;
    QAction* clearSelection;
    QAction* drop;
    QAction* resetDrop;
    std::map<Overlay, QAction*> overlays;
    QMenu* panelMenu = nullptr;

    Q_DECLARE_TR_FUNCTIONS(Actions)

private:
    void fillMenus(QMainWindow& window);
    void fillToolBar(QMainWindow& window) const;
};

} // namespace pfb::gui
