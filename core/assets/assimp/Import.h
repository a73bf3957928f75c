#pragma once

#include "core/assets/RawScene.h"
#include "core/files/FileSource.h"

namespace pfb {

/// Throws Refusal. `source` supplies the files that this one refers to, and may be null.
RawScene importWithAssimp(FileSource* source, const std::filesystem::path& file, std::string_view contents);

} // namespace pfb
