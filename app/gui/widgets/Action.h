#pragma once

#include "app/gui/widgets/Theme.h"

#include <QAction>

namespace pfb::gui {

/// One of the window's commands. Its id finds it again, in the toolbar and in tests.
struct Command {
    QString id;
    QString text;
    QKeySequence shortcut;
    QIcon icon;
};

/// Adds an action to a menu or another widget.
QAction* addCommand(QWidget& owner, const Command& command, const std::function<void()>& run);

/// Adds a checkable action. `set` is called only for the user's own changes.
QAction* addToggle(QWidget& owner, const Command& command, const std::function<void(bool)>& set);

} // namespace pfb::gui
