#pragma once

#include <QDockWidget>

namespace pfb::gui {

/// A dock with a plain title row, which shrinks to a grip where a tab names it. Its id lets a saved layout find it.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(const QString& id, const QString& title, QWidget* panel, QWidget* parent);

    /// Shows it, in front of any that share its place.
    void reveal();
    void fitTitle();
};

} // namespace pfb::gui
