#include "core/formats/ImageFile.h"

#include "core/model/Text.h"

#include <QtEndian>

#include <libdeflate.h>

#include <algorithm>

using namespace std::string_view_literals;

namespace pfb {
namespace {

constexpr std::string_view cutShort = "it is cut short";

/// Each chunk is its length, its type, its data, and a checksum of those two.
std::string_view pngDamage(std::string_view bytes)
{
    constexpr std::size_t frame = 12;
    bool hasPixels = false;
    for (bytes.remove_prefix(8); bytes.size() >= frame;) {
        const std::size_t length = qFromBigEndian<quint32>(bytes.data());
        if (length > bytes.size() - frame)
            break;
        const std::string_view chunk = bytes.substr(4, 4 + length);
        const bool isCritical = chunk.front() <= 'Z';
        if (isCritical &&
            libdeflate_crc32(0, chunk.data(), chunk.size()) != qFromBigEndian<quint32>(chunk.data() + chunk.size()))
            return "its checksum is wrong";
        if (chunk.starts_with("IEND"))
            return hasPixels ? "" : "it has no pixels";
        hasPixels = hasPixels || chunk.starts_with("IDAT");
        bytes.remove_prefix(frame + length);
    }
    return cutShort;
}

/// Segments with a length lead to the first scan, and the mark for the end cannot occur within scans.
std::string_view jpegDamage(std::string_view bytes)
{
    for (bytes.remove_prefix(2); bytes.size() >= 4 && bytes[0] == '\xff';) {
        if (bytes[1] == '\xda')
            return bytes.contains("\xff\xd9") ? "" : cutShort;
        const std::size_t length = bytes[1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.data() + 2);
        bytes.remove_prefix(std::min(length, bytes.size()));
    }
    return bytes.size() < 4 ? cutShort : "its header is damaged";
}

std::string_view tgaDamage(std::string_view bytes)
{
    constexpr std::size_t header = 18;
    if (bytes.size() <= header)
        return cutShort;
    if (!"\1\2\3\11\12\13"sv.contains(bytes[2]) || !"\10\17\20\30\40"sv.contains(bytes[16]))
        return "its header is damaged";
    const std::size_t pixels =
        std::size_t{qFromLittleEndian<quint16>(&bytes[12])} * qFromLittleEndian<quint16>(&bytes[14]);
    const bool isCompressed = bytes[2] > 3;
    return !isCompressed && bytes.size() < header + pixels * (bytes[16] / 8) ? cutShort : "";
}

} // namespace

bool isImageFile(const std::filesystem::path& file)
{
    return hasWord(".png .jpg .jpeg .tga .bmp .tif .tiff .webp .gif .dds .psd .exr .hdr .ktx .ktx2 .avif",
                   lowerCase(file.extension().string()));
}

std::string_view undrawnFormat(std::string_view bytes)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> signatures{
        {{"DDS ", "DDS"}, {"8BPS", "PSD"}, {"v/1\1", "EXR"}, {"#?", "HDR"}, {"\xabKTX", "KTX"}}};
    for (const auto& [signature, name] : signatures)
        if (bytes.starts_with(signature))
            return name;
    return bytes.size() > 4 && bytes.substr(4).starts_with("ftypavi") ? "AVIF" : "";
}

std::string_view imageDamage(std::string_view name, std::string_view bytes)
{
    if (bytes.starts_with("\x89PNG\r\n\x1a\n"))
        return pngDamage(bytes);
    if (bytes.starts_with("\xff\xd8"))
        return jpegDamage(bytes);
    // These two begin with their size.
    if (bytes.starts_with("BM") || bytes.starts_with("RIFF"))
        return bytes.size() < 20 || bytes.size() < qFromLittleEndian<quint32>(&bytes[bytes[0] == 'B' ? 2 : 4])
                   ? cutShort
                   : "";

    constexpr std::array others{"GIF8"sv, "II*\0"sv, "MM\0*"sv};
    if (!undrawnFormat(bytes).empty() ||
        std::ranges::any_of(others, [&](std::string_view signature) { return bytes.starts_with(signature); }))
        return "";
    if (endsWithAnyCase(name, ".tga"))
        return tgaDamage(bytes);
    // A kind of image that is not known here may be sound.
    if (!isImageFile(name) && name.contains('.') && !bytes.empty())
        return "";
    return bytes.empty() ? "it is empty" : "it is not an image";
}

} // namespace pfb
