#pragma once

#include <QLabel>

namespace pfb::gui {

/// A wrapping, selectable label that never takes its text for markup, nor widens its panel.
class PlainLabel : public QLabel {
public:
    explicit PlainLabel(QWidget* parent = nullptr) : QLabel(parent)
    {
        setTextFormat(Qt::PlainText);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setWordWrap(true);
        setMinimumWidth(1);
    }

    void setColour(const QColor& colour) { setStyleSheet("color: " + colour.name()); }
};

} // namespace pfb::gui
