#pragma once

#include <filesystem>
#include <span>
#include <string_view>

/// What Assimp overlooks in OBJ, and in the text forms of STL, PLY and OFF.
namespace pfb {

/// Whether a file shows that more was to follow. Assimp would take what there is for the whole.
bool stopsEarly(const std::filesystem::path& file, std::string_view contents);

/// Assimp refuses an OBJ face that has a comment after it.
void blankFaceComments(const std::filesystem::path& file, std::span<char> contents);

} // namespace pfb
