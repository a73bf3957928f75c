#pragma once

#include "core/model/Prefab.h"
#include "core/physics/Settings.h"

namespace pfb {

/// Appends the probes that the mode calls for, as dynamic bodies. Returns a sentence that says what they are.
std::string addProbes(Prefab& scene, const DropSettings& settings);

} // namespace pfb
