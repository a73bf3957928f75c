#pragma once

#include "app/gui/session/Preferences.h"
#include "core/model/Finding.h"
#include "core/model/Prefab.h"

#include <QColor>
#include <QIcon>

namespace pfb::gui {

/// Sets the application's style, colours, font and icon. Open windows follow.
void applyTheme(Appearance appearance);

enum class Tone { Plain, Faint, Good, Note, Warning, Bad };

/// In the present theme.
QColor toneColour(Tone tone);

/// A colour that was chosen for the viewport, which is always dark, made dark enough for a light theme.
QColor legible(const QColor& colour);

Tone toneOf(Severity severity);
/// Of a verdict.
inline Tone toneOf(const Tally& tally)
{
    return tally.worst() ? toneOf(*tally.worst()) : Tone::Good;
}

/// One of the drawings in resources/icons, sharp at any pixel ratio. It follows the theme.
QIcon glyph(const QString& name, Tone tone = Tone::Plain);
QIcon glyph(const QString& name, const QColor& viewportColour);
/// A patch of exactly this colour.
QIcon swatch(const QColor& colour);

QIcon severityIcon(Severity severity);
QIcon kindIcon(Kind kind);
/// The icon for an object's kind, in the colour of its overlay.
QIcon objectIcon(const Prefab& prefab, const Object& object);

/// Qt takes a tool tip for rich text if it looks like some; this one shows as it is, wrapped.
QString plainToolTip(const QString& text);
/// Menus and buttons take "&" for a mnemonic, and a tab for the start of a shortcut; this text shows as it is.
QString plainMenuText(QString text);

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace pfb::gui
