#pragma once

#include "app/gui/session/Preferences.h"
#include "app/gui/widgets/Dock.h"

#include <QMenu>

class QMainWindow;

namespace pfb::gui {

/// Arranges the window's panels and remembers the arrangement. It is also their menu.
class Workspace : public QMenu {
    Q_OBJECT

public:
    Workspace(QMainWindow& window, Preferences& preferences);

    /// Panels in one area share it, as tabs. Ctrl and a digit, in the order of adding, lead to each.
    Dock* add(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);
    /// Takes what was added so far as the standard layout, and then brings back the user's own.
    void restore();
    void save();

private:
    void addThemes();
    void fitTitles();

    QMainWindow& m_window;
    Preferences& m_preferences;
    QList<Dock*> m_docks;
    QByteArray m_standardLayout;
};

} // namespace pfb::gui
