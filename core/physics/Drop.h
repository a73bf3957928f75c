#pragma once

#include "core/physics/Recording.h"
#include "core/tasks/Parallel.h"

namespace pfb {

/// Fixed, so that the frame rate cannot change the result. Free fall is off by one part in the number of steps.
constexpr int stepsPerSecond = 120;

/// Simulates a setup. The same setup gives the same recording. Once stopped, it ends as if time had run out.
Recording simulate(DropSetup setup, const TaskControl& control = {});

} // namespace pfb
