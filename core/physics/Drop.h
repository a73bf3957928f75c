#pragma once

#include "core/physics/Recording.h"

#include <functional>

namespace pfb {

struct DropSettings {
    /// m/s². Unless given, the prefab's own, or else 9.81 downwards.
    std::optional<glm::dvec3> gravity;
    double duration = 10;   ///< Seconds at most; the test ends sooner once all is at rest.
    bool keepTracks = true; ///< Needed to play the drop back, not to judge it.
};

/// Asked between steps; true abandons the work.
using Cancelled = std::function<bool()>;

/// Simulates a stage at a fixed step. The same stage and settings give the same recording.
Recording simulate(Stage stage, const DropSettings& settings = {}, const Cancelled& cancelled = {});

} // namespace pfb
