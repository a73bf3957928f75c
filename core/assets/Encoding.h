#pragma once

#include "core/model/Text.h"

#include <filesystem>

namespace pfb {

/// The kinds of model file that Assimp hands over differently.
enum class Encoding { BinaryFbx, TextFbx, Gltf, Other };

inline Encoding encodingOf(const std::filesystem::path& file, std::string_view contents)
{
    const std::string ending = lowerCase(file.extension().string());
    if (ending == ".fbx")
        return contents.starts_with("Kaydara FBX Binary") ? Encoding::BinaryFbx : Encoding::TextFbx;
    return ending == ".gltf" || ending == ".glb" ? Encoding::Gltf : Encoding::Other;
}

} // namespace pfb
