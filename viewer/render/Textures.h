#pragma once

#include "core/model/Material.h"

#include <QImage>
#include <Qt3DRender/QAbstractTexture>

namespace pfb {

/// The image, at no more than the size that the viewport needs; plain grey if it cannot be decoded.
QImage decodeTexture(const Texture& texture, bool keepsAlpha = false);

/// An image and ever smaller copies of it. Without a GPU, OpenGL would take 0.1 s on every run to get ready to make
/// them.
using Mipmaps = std::vector<QImage>;
Mipmaps mipmapsOf(const QImage& image);

/// It has its origin at the image's bottom left.
Qt3DRender::QAbstractTexture* makeTexture(const Mipmaps& mipmaps, const Sampler& sampler, Qt3DCore::QNode* parent);

} // namespace pfb
