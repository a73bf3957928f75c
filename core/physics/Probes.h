#pragma once

#include "core/model/PrefabBuilder.h"
#include "core/physics/Setup.h"

namespace pfb {

/// Appends the probes that the mode calls for, as dynamic bodies. Returns a sentence that says what they are.
std::string addProbes(PrefabBuilder& scene, DropSetup& setup);

} // namespace pfb
