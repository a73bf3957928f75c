#pragma once

#include <QImage>

namespace pfb {

/// Selected meshes leave the picture's alpha at zero. This draws a line around them, and makes it opaque again.
void outlineSelection(QImage& image, int pixels);

} // namespace pfb
