#pragma once

#include "core/diff/Diff.h"

namespace pfb {

/// "3 changes: 1 added, 2 moved; 2 to collision or fields", or "No changes".
std::string diffSummary(const Diff& diff);

/// "objects 36 → 37, triangles 856 → 868"; empty if the totals are the same.
std::string totalsChange(const Diff& diff);

/// "collision", "field" or nothing.
std::string_view impactName(Impact impact);

std::string subjectPath(const Diff& diff, const Change& change);

/// `unread` are the new side's findings about parts that could not be compared.
std::string diffText(const Diff& diff, const Findings& unread = {});
std::string diffJson(const Diff& diff, const Findings& unread = {});

} // namespace pfb
