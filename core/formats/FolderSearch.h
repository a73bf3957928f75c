#pragma once

#include "core/project/Project.h"

#include <vector>

namespace pfb {

struct FoundPrefabs {
    std::vector<std::filesystem::path> files; ///< Sorted.
    std::size_t skipped = 0;                  ///< Prefabs that are hidden, or that their engine passes over.
    std::vector<Error> unlisted;              ///< Folders and links that could not be looked into.
};

/// The prefabs in a folder and all beneath it. Linked folders are followed, but none is searched twice.
/// The project keeps what had to be read for that.
FoundPrefabs findPrefabs(const std::filesystem::path& folder, Project& project);

} // namespace pfb
