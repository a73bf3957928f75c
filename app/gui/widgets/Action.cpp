#include "app/gui/widgets/Action.h"

#include <QWidget>

namespace pfb::gui {

QAction* addCommand(QWidget& owner, const Command& command, const std::function<void()>& run)
{
    QAction* action = addToggle(owner, command, [run](bool) { run(); });
    action->setCheckable(false);
    return action;
}

QAction* addToggle(QWidget& owner, const Command& command, const std::function<void(bool)>& set)
{
    QAction* action = owner.addAction(command.icon, command.text, command.shortcut);
    action->setObjectName(command.id);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false); // It would take the place of the check mark.
    if (!command.shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), command.shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, &owner, set);
    return action;
}

} // namespace pfb::gui
