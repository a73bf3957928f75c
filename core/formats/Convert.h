#pragma once

#include "core/model/Prefab.h"
#include "core/model/Result.h"

namespace pfb {

/// All that a prefab draws, as the contents of the kind of file that `output` is named for.
Result<std::string> convertPrefab(const Prefab& prefab, const std::filesystem::path& output);

} // namespace pfb
