#pragma once

#include "app/cli/Commands.h"
#include "core/files/Disk.h"

namespace pfb::cli {

/// `disk` then knows every file that was read, so that none of them is written over.
Result<LoadedPrefab> load(const Input& input, DiskSource& disk);

/// Prints a command's result to standard output and gives `exit`, unless it cannot all be written.
Result<Exit> finish(std::string_view text, Exit exit);

/// Errors and progress go to standard error.
void remark(std::string_view message);

} // namespace pfb::cli
