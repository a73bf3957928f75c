#pragma once

#include "core/model/Result.h"

#include <string_view>

namespace pfb {

/// Refuses what Assimp would read wrongly or explain badly, naming the cause and the way out.
Result<void> screenModel(const std::filesystem::path& file, std::string_view contents);

/// Turns Assimp's reason for refusing a file into one that an artist can act on.
Error explainRefusal(const std::filesystem::path& file, std::string_view contents, std::string_view reason);

} // namespace pfb
