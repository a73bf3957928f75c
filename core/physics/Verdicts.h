#pragma once

#include "core/physics/Observer.h"

namespace pfb {

/// Ends the observers, and gives the recording each body's result and the findings that follow from them.
void reachVerdicts(std::vector<Observer>& observers, Recording& recording);

} // namespace pfb
