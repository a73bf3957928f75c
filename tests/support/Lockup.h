#pragma once

#include "tests/support/TextFbx.h"

namespace pfb::test {

/// A Rayve level: a walled floor of 10 × 10 m, which a wall with a doorway halves at z = 0. "start" is at 0, 0, 4, and
/// the marker "goal" at 0, 0, -4. The sensor "checkpoint" covers the floor from x = -2 to 2, and z = 1 to 2.
struct Lockup {
    double doorWidth = 1;
    double pitDepth = 0; ///< Of the corner from x, z = 3 to 5; 10 or more leaves its floor out.

    std::string text() const;
};

} // namespace pfb::test
