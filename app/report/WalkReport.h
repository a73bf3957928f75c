#pragma once

#include "app/report/FindingsReport.h"
#include "core/walk/Walk.h"

namespace pfb {

/// "From spawn__marker (going by names), the player reaches 812 m²."
std::string walkSummary(const walk::Survey& survey);

/// All but the verdict. Targets that are reached are only counted, unless they were asked for or `showAll` is set.
std::string walkText(const walk::Walk& walk, const FileReport& report, bool showAll);
std::string walkJson(const walk::Walk& walk, const FileReport& report, FailOn failOn);

} // namespace pfb
