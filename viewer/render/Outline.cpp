#include "viewer/render/Outline.h"

#include <algorithm>
#include <span>
#include <vector>

namespace pfb {

void outlineSelection(QImage& image, int pixels)
{
    constexpr QRgb colour = qRgb(120, 190, 255);
    const auto width = static_cast<std::size_t>(image.width());
    const auto reach = static_cast<std::size_t>(pixels);
    const std::span all(reinterpret_cast<QRgb*>(image.bits()), width * image.height());

    // How much of each pixel is selected, with a margin so that the loops below need no tests.
    const std::size_t stride = width + 2 * reach;
    std::vector<std::uint8_t> cover(stride * (image.height() + 2 * reach));
    const auto at = [&](std::size_t x, std::size_t y) { return (y + reach) * stride + x + reach; };
    for (std::size_t y = 0; y < all.size() / width; ++y)
        for (std::size_t x = 0; x < width; ++x)
            cover[at(x, y)] = static_cast<std::uint8_t>(255 - qAlpha(all[y * width + x]));

    std::vector<std::uint8_t> grown = cover;
    for (const std::size_t step : {std::size_t{1}, stride}) {
        const std::vector<std::uint8_t> source = grown;
        for (std::size_t shift = step; shift <= reach * step; shift += step)
            for (std::size_t i = shift; i + shift < source.size(); ++i)
                grown[i] = std::max({grown[i], source[i - shift], source[i + shift]});
    }

    for (std::size_t y = 0; y < all.size() / width; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            QRgb& pixel = all[y * width + x];
            const int share = grown[at(x, y)] - cover[at(x, y)];
            const auto mixed = [&](int (*channel)(QRgb)) {
                return channel(pixel) + (channel(colour) - channel(pixel)) * share / 255;
            };
            pixel = share > 0 ? qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue)) : pixel | 0xff000000;
        }
    }
}

} // namespace pfb
