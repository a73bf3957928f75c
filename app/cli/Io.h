#pragma once

#include "app/cli/Commands.h"

namespace pfb::cli {

Result<Prefab> load(const Input& input);

/// Results go to standard output. Fails if they cannot all be written.
Result<void> print(std::string_view text);

/// Errors and progress go to standard error.
void remark(std::string_view message);

} // namespace pfb::cli
