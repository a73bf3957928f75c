#pragma once

#include "app/options/Snapshot.h"

namespace pfb {

/// What the window's command line asks for.
struct Launch {
    std::vector<std::string> files; ///< None; a prefab or a folder; or an older version and then a prefab.
    LoadOptions options;
    Snapshot snapshot;
    std::filesystem::path screenshot;

    /// Prints the help or the mistake, if that is what there is to do, and then gives the exit status.
    static std::expected<Launch, int> parse(std::vector<std::string> arguments);
};

/// The exit status for a call that was wrong.
constexpr int unusable = 2;

} // namespace pfb
