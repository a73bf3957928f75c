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

/// One file that needs no other, and no script. There is one entry of `pictures` for each reviewed file.
std::string reviewHtml(const Review& review, const std::vector<Pictures>& pictures);

/// For a pull request's comment.
std::string reviewMarkdown(const Review& review);

} // namespace pfb
