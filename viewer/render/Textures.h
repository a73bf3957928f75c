#pragma once

#include "core/model/Material.h"

#include <QImage>
#include <Qt3DRender/QAbstractTexture>

namespace pfb {

/// The image at no more than the size that the viewport needs; plain grey if it cannot be decoded.
QImage decodeTexture(const Texture& texture);

/// A repeating, mipmapped texture with its origin at the image's bottom left.
Qt3DRender::QAbstractTexture* makeTexture(const QImage& image, Qt3DCore::QNode* parent);

} // namespace pfb
