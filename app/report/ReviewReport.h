#pragma once

#include "core/review/Review.h"

namespace pfb {

/// Two PNG files from one camera. Either may be empty.
struct Pictures {
    std::string before;
    std::string after;
};

/// "2 prefabs changed, bringing in 1 error"
std::string reviewSummary(const Review& review);
/// "passed", "failed", or "not judged" where errors are let by.
std::string_view reviewVerdict(const Review& review, FailOn failOn);

/// One file that needs no other, and no script. There is one entry of `pictures` for each reviewed file.
std::string reviewHtml(const Review& review, FailOn failOn, const std::vector<Pictures>& pictures);

/// GitHub refuses a comment of more than 65,536 characters; this leaves room for a workflow's own lines.
constexpr std::size_t mostMarkdownBytes = 60'000;
/// For a pull request's comment. Errors and removals are the last to be left out.
std::string reviewMarkdown(const Review& review, FailOn failOn);

} // namespace pfb
