#pragma once

#include <filesystem>
#include <string_view>

namespace pfb {

bool isImageFile(const std::filesystem::path& file);

/// The name of an image's format if the viewer cannot decode that, such as "KTX"; else empty.
std::string_view undrawnFormat(std::string_view bytes);

/// Why an image cannot be decoded, such as "it is cut short"; empty if its structure is sound. Decoding every texture
/// would take a hundred times as long as the rest of a check.
std::string_view imageDamage(std::string_view name, std::string_view bytes);

} // namespace pfb
