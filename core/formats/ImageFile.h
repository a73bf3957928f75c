#pragma once

#include <filesystem>
#include <string_view>

namespace pfb {

bool isImageFile(const std::filesystem::path& file);

/// Why an image cannot be decoded, such as "it is cut short"; empty if its structure is sound. Decoding every texture
/// would take a hundred times as long as the rest of a check.
std::string_view imageDamage(std::string_view name, std::string_view bytes);

} // namespace pfb
