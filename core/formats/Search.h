#pragma once

#include "core/model/Result.h"

#include <vector>

namespace pfb {

/// The prefabs in a folder and all beneath it, sorted. Skips names that begin with "_" or ".", and linked folders.
Result<std::vector<std::filesystem::path>> findPrefabs(const std::filesystem::path& folder);

} // namespace pfb
