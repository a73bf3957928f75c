#pragma once

#include "core/files/FileSource.h"

#include <assimp/IOSystem.hpp>

#include <memory>
#include <string_view>

namespace pfb {

/// Makes Assimp read through `source`. It opens `file` several times, so that one is served from `contents`.
std::unique_ptr<Assimp::IOSystem> makeSourceIo(FileSource* source, const std::filesystem::path& file,
                                               std::string_view contents);

} // namespace pfb
