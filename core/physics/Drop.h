#pragma once

#include "core/physics/Recording.h"

#include <stop_token>

namespace pfb {

/// Fixed, so that the frame rate cannot change the result. Free fall is off by one part in the number of steps.
constexpr int stepsPerSecond = 120;

/// Simulates a stage. The same stage gives the same recording.
Recording simulate(Stage stage, const std::stop_token& stop = {});

} // namespace pfb
