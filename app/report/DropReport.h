#pragma once

#include "core/physics/Recording.h"

namespace pfb {

/// "Passed: 4 resting after 1.8 s"
std::string dropSummary(const Recording& recording);

/// The verdict in words; a probe of the rain that falls out has "missed".
std::string verdictText(const BodyResult& body);

std::string dropText(const Recording& recording);
std::string dropJson(const Recording& recording);

} // namespace pfb
