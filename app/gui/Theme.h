#pragma once

#include "core/model/Prefab.h"

#include <QColor>
#include <QIcon>

namespace pfb::gui {

/// Sets the application's style, colours, font and icon.
void applyTheme();

enum class Tone { Plain, Faint, Good, Note, Warning, Bad };

QColor toneColour(Tone tone);

Tone toneOf(Severity severity);

/// One of the drawings in resources/icons, sharp at any pixel ratio.
QIcon icon(const QString& name, const QColor& colour);
QIcon icon(const QString& name, Tone tone = Tone::Plain);

QIcon severityIcon(Severity severity);

/// The icon for an object's kind, in the colour of its overlay.
QIcon objectIcon(const Prefab& prefab, const Object& object);

/// Qt takes a tool tip for rich text if it looks like some; this one shows as it is, wrapped.
QString plainToolTip(const QString& text);

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace pfb::gui
