#pragma once

#include "app/gui/widgets/Theme.h"

#include <QLabel>
#include <QStyle>

namespace pfb::gui {

/// A wrapping, selectable label that never takes its text for markup, nor widens its panel.
class PlainLabel : public QLabel {
public:
    explicit PlainLabel(const QString& text = {}, Tone tone = Tone::Plain)
    {
        setTextFormat(Qt::PlainText);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setWordWrap(true);
        setMinimumWidth(1);
        setText(text, tone);
    }

    void setText(const QString& text, Tone tone = Tone::Plain)
    {
        QLabel::setText(text);
        setProperty("tone", static_cast<int>(tone));
        style()->polish(this);
    }
};

inline PlainLabel* makeHeading(const QString& text, const QMargins& margins)
{
    auto* heading = new PlainLabel(text);
    heading->setObjectName("heading");
    heading->setContentsMargins(margins);
    return heading;
}

} // namespace pfb::gui
