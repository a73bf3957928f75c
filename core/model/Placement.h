#pragma once

#include "core/model/Prefab.h"
#include "core/model/Result.h"

namespace pfb {

/// Where one instance of a prefab goes: it is scaled, then rotated, then translated, in the Y-up frame.
struct Placement {
    std::string name; ///< If given, paths become "name/child/...".
    double scale = 1;
    glm::dquat rotation{1, 0, 0, 0}; ///< Need not be of unit length.
    glm::dvec3 translation{0};
    bool useSceneSettings = true;

    bool operator==(const Placement&) const = default;
};

Result<void> validate(const Placement& placement);

/// Scale s multiplies lengths by s, mass by s³ and inertia by s⁵. Gravity and velocities are neither turned nor scaled.
Result<Prefab> place(Prefab prefab, const Placement& placement);

} // namespace pfb
