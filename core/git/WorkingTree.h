#pragma once

#include "core/git/Repository.h"

namespace pfb {

/// A file that differs between a commit and the working tree. A path is empty on the side that lacks it.
struct ChangedFile {
    std::filesystem::path before;
    std::filesystem::path after;
};

/// The working tree, with its submodules, beside a commit.
struct WorkingTree {
    std::set<std::filesystem::path> files; ///< Untracked ones too, unless git ignores them.
    std::vector<std::filesystem::path> links;
    GitTree sparse; ///< The files that a sparse checkout leaves out.
    std::vector<ChangedFile> changes;
};

/// Fails if a submodule has changed but cannot be looked into.
Result<WorkingTree> compareWorkingTree(const std::string& commit, const GitTree& base);

} // namespace pfb
