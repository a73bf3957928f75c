#pragma once

#include "core/diff/Diff.h"
#include "core/formats/Load.h"

namespace pfb {

/// Something that the change has made worse.
struct Problem {
    Severity severity = Severity::Warning;
    std::string source; ///< A rule's id, "drop" or "audit".
    std::string object; ///< A path; empty for the whole file.
    std::string message;
    std::string fix;
};

struct FileReview {
    enum class Status { Changed, Added, Removed };

    std::filesystem::path path; ///< From the repository's root.
    Status status = Status::Changed;
    std::vector<std::filesystem::path> changedParts; ///< The changed files that it refers to.
    Diff diff;                                       ///< A side that is missing or unreadable is an empty prefab.
    std::vector<Problem> problems;
};

struct Review {
    std::string revision;
    std::string base; ///< The merge base's commit.
    std::vector<FileReview> files;
    std::set<std::filesystem::path> inputs; ///< All that was read from the working tree.

    /// Whether the change brings in no error. Faults that were there before do not count.
    bool passed() const;
};

/// Reviews the working tree around the current folder against its merge base with a revision, by default the main
/// branch.
Result<Review> reviewChanges(const std::string& revision, const LoadOptions& options);

/// New findings, and the drop and audit results that got worse.
std::vector<Problem> problemsOf(const Diff& diff);

} // namespace pfb
