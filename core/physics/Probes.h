#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// Appends dynamic balls, spread evenly above `area`. Returns how many.
std::size_t addProbeRain(Prefab& scene, const Bounds& area);

} // namespace pfb
