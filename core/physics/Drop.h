#pragma once

#include "core/physics/Recording.h"

#include <functional>

namespace pfb {

/// Fixed, so that the frame rate cannot change the result. Free fall is off by one part in the number of steps.
constexpr int stepsPerSecond = 120;

/// Asked between steps; true abandons the work.
using Cancelled = std::function<bool()>;

/// Simulates a stage. The same stage gives the same recording.
Recording simulate(Stage stage, const Cancelled& cancelled = {});

} // namespace pfb
