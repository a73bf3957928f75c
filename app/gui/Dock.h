#pragma once

#include <QDockWidget>

namespace pfb::gui {

/// A dock with a plain title row. Its id lets a saved layout find it again.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const QString& id, const QString& title, QWidget* panel, QWidget* parent);
};

} // namespace pfb::gui
