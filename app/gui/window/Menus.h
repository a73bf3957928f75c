#pragma once

#include "app/gui/session/Session.h"
#include "viewer/widget/Viewport.h"

class QMainWindow;
class QMenu;

namespace pfb::gui {

QMenu* makeTestMenu(Session& session, const Viewport& viewport, QWidget* window);
/// `stepping` are the commands for a comparison that is under way.
QMenu* makeReviewMenu(Session& session, const QList<QAction*>& stepping, QWidget* window);

/// The most used of the commands that the window's menus already have.
void addToolBar(QMainWindow& window);

} // namespace pfb::gui
