#pragma once

#include "core/model/Result.h"

#include <QImage>

namespace pfb {

/// The bytes of a PNG file, without alpha. Qt's writer tries every filter on every row, and takes three times as long.
Result<std::string> pngOf(const QImage& image);

} // namespace pfb
