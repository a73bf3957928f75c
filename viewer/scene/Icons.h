#pragma once

#include "viewer/scene/Overlay.h"

#include <QImage>

namespace pfb {

/// Logical pixels across an icon in the viewport.
constexpr int iconPixels = 26;

/// Joints and centres crowd together, so their icons are smaller.
constexpr double iconScale(Overlay overlay)
{
    return overlay == Overlay::Joints || overlay == Overlay::Centres ? 0.62 : 1;
}

/// One of the drawings in resources/icons, in the given colour.
QImage glyphImage(const QString& name, const QColor& colour, int pixels);

/// The viewport's round icons, side by side, in the order of `allOverlays`. White, for tinting; premultiplied.
QImage iconAtlas();

/// A square from -1 to 1 that shows an overlay's cell of the atlas.
const MeshPart& iconQuad(Overlay overlay);

} // namespace pfb
