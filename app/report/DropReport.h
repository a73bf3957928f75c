#pragma once

#include "app/report/FindingsReport.h"
#include "core/physics/Recording.h"

namespace pfb {

/// "Passed: 4 resting after 1.80 s"
std::string dropVerdict(const Recording& recording, const Tally& tally, FailOn failOn = Severity::Error);
/// How a body ended, in a word or two. A probe of the rain with nothing visible beneath it has "missed".
std::string outcomeText(const BodyResult& body);
std::string hashText(const Recording& recording);

/// All but the verdict. Unless `showAll` is set, a long list of bodies has only the first at fault.
std::string dropText(const Recording& recording, const FileReport& report, bool showAll);
std::string dropJson(const Recording& recording, const FileReport& report, FailOn failOn);

} // namespace pfb
