#pragma once

#include <QColor>
#include <QImage>

namespace pfb::test {

/// How many pixels are within `tolerance` of a colour in every channel.
inline int countPixels(const QImage& image, const QColor& colour, int tolerance = 30)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::max({std::abs(qRed(pixel) - colour.red()), std::abs(qGreen(pixel) - colour.green()),
                               std::abs(qBlue(pixel) - colour.blue())}) <= tolerance;
        }
    }
    return count;
}

} // namespace pfb::test
