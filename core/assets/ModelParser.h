#pragma once

#include "core/assets/RawScene.h"
#include "core/files/FileSource.h"

namespace pfb {

/// Parses a model file in this process, which a damaged one may crash. `source` supplies the files that it refers to.
Result<RawScene> parseModel(FileSource& source, const std::filesystem::path& file, Bytes contents);

} // namespace pfb
