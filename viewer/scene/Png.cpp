#include "viewer/scene/Png.h"

#include <png.h>

namespace pfb {

Result<std::string> pngOf(const QImage& image)
{
    const QImage rgb = image.convertToFormat(QImage::Format_RGB888);
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(rgb.width()),
                     .height = static_cast<png_uint_32>(rgb.height()),
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(header), '\0');
    png_alloc_size_t size = bytes.size();
    if (!png_image_write_to_memory(&header, bytes.data(), &size, 0, rgb.constBits(),
                                   static_cast<png_int_32>(rgb.bytesPerLine()), nullptr))
        return failure({}, std::string("the picture cannot be encoded: ") + header.message);
    return bytes.substr(0, size);
}

} // namespace pfb
