#pragma once

#include "core/review/Review.h"

namespace pfb {

/// What every form of a review says, as plain text that each of them escapes.

struct ReviewRow {
    enum class Weight { Error, Removal, Warning, Other };

    std::string word; ///< One of ours.
    std::string object;
    std::string aside;
    std::string text;
    Weight weight = Weight::Other;
};

struct ReviewTable {
    std::string title;
    std::vector<ReviewRow> rows;
};

/// Those that have rows.
std::vector<ReviewTable> tablesOf(const FileReview& file);
std::string leadOf(const FileReview& file);
/// What it was compared with, and what was skipped.
std::string scopeText(const Review& review);

} // namespace pfb
