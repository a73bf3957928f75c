#pragma once

#include "core/formats/Load.h"

namespace pfb {

/// Loads a file, or "REV:PATH" from the git repository around the current folder. As in git, PATH starts at the
/// repository's root unless it begins with "./" or "../"; an absolute one may lie in any repository.
/// A file that exists wins over that reading.
Result<LoadedPrefab> loadVersion(const std::string& fileOrRevision, const LoadOptions& options = {});

/// Loads a file of the working tree as a revision has it, with all that it refers to.
Result<LoadedPrefab> loadAtRevision(const std::filesystem::path& file, const std::string& revision,
                                    const LoadOptions& options = {});

} // namespace pfb
