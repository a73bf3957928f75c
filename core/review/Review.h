#pragma once

#include "core/diff/Diff.h"
#include "core/formats/Load.h"
#include "core/tasks/Parallel.h"

namespace pfb {

struct FileReview {
    enum class Status { Changed, Added, Removed, Renamed };

    std::filesystem::path path; ///< From the repository's root.
    Status status = Status::Changed;
    std::filesystem::path oldPath;
    std::vector<std::filesystem::path> changedParts; ///< The changed files that it refers to.
    Diff diff;                                       ///< A side that is missing or unreadable is an empty prefab.
    Report report;                                   ///< What the change brings in, by every analysis.
    bool wasRead = true;
    bool wasCompared = true; ///< False if the old version cannot be read at all.
};

struct Review {
    std::string revision;
    std::string base; ///< The merge base's commit.
    std::vector<FileReview> files;
    std::size_t skipped = 0;                ///< Changed prefabs that are hidden, or that their engine passes over.
    std::set<std::filesystem::path> inputs; ///< All that was read from the working tree.

    Tally tally() const;
    /// Faults that were there before do not count. A file that cannot be read always fails.
    bool passes(FailOn failOn) const;
};

/// Reviews the working tree around the current folder against its merge base with a revision, by default the main
/// branch.
Result<Review> reviewChanges(const std::string& revision, const LoadOptions& options, const TaskControl& control = {});

} // namespace pfb
