#pragma once

#include "core/model/Geometry.h"
#include "core/model/Id.h"

#include <array>
#include <cstdint>
#include <optional>

namespace pfb {

/// How far a joint may move along or about one axis from where it starts, in metres or radians.
struct Range {
    static constexpr double unbounded = std::numeric_limits<double>::infinity();

    double low = 0;
    double high = 0;

    static constexpr Range free() { return {-unbounded, unbounded}; }
    bool isLocked() const { return low == high; }
    bool isFree() const { return low == -unbounded && high == unbounded; }
};

using Ranges = std::array<Range, 3>;

inline constexpr Ranges lockedRanges{};
inline constexpr Ranges freeRanges{Range::free(), Range::free(), Range::free()};

/// The joints that hold an articulation together. A hinge turns about X, and a slider runs along it.
enum class Articulated { Fixed, Hinge, Slider, Ball, Free };

/// Ties a body to another, or to the world.
struct Joint {
    ObjectId object = 0;
    std::optional<BodyId> parent; ///< Nothing for the world.
    BodyId child = 0;
    /// The joint's frame as each side holds it, in world space at the start. They differ where a spring is stretched.
    Pose parentFrame;
    Pose childFrame;
    Ranges slide = lockedRanges;
    Ranges turn = lockedRanges;

    /// Set if the child is a link that hangs on this joint; else the joint is a spring.
    std::optional<Articulated> articulated;
    double stiffness = 0;   ///< Of a spring: N/m or N·m/rad.
    double damping = 0;     ///< N·s/m or N·m·s/rad.
    double friction = 0;    ///< N or N·m.
    glm::dvec3 velocity{0}; ///< Of a link at the start, relative to its parent, in the joint's frame.
    glm::dvec3 spin{0};
};

} // namespace pfb
