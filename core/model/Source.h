#pragma once

#include <filesystem>
#include <string>

namespace pfb {

/// Where something is written, in formats that can say.
struct Source {
    std::filesystem::path file; ///< Empty for the prefab's own file.
    int line = 0;               ///< From 1; 0 if not known.
    std::string jsonPath;

    /// Such as "cup.scene, line 12"; empty if nothing is known.
    std::string text() const;
};

} // namespace pfb
