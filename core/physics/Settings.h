#pragma once

#include "core/model/Geometry.h"

#include <optional>

namespace pfb {

enum class DropMode {
    Authored, ///< Dynamic bodies fall on static ones. With none, a prop falls whole and a level gets probe rain.
    Loose,    ///< Every body falls, the static ones too.
    Rain,     ///< Probes fall all over the level.
    Markers,  ///< A probe stands on each marker.
    Point,    ///< One probe stands on a given point.
};

enum class ProbeKind {
    Ball,
    Box,
    Capsule, ///< A player: it stays upright.
};

enum class Ground { Automatic, On, Off };

struct DropSettings {
    DropMode mode = DropMode::Authored;
    /// Metres that loose bodies and a whole prop are lifted, or that probes start above their place.
    std::optional<double> height;
    glm::dvec3 point{0};
    ProbeKind probe = ProbeKind::Ball;
    std::optional<double> probeSize; ///< Metres across; a capsule's height.

    Ground ground = Ground::Automatic; ///< Automatic adds one only for a prop that has nothing to land on.
    std::optional<double> groundHeight;
    std::optional<double> gravity;  ///< m/s². Unless given, the prefab's own, or else 9.81.
    std::optional<double> friction; ///< For every body, in place of its own.
    double duration = 10;           ///< Seconds at most; the test ends sooner once all is at rest.
    bool keepTracks = true;         ///< Needed to play the drop back, not to judge it.

    bool operator==(const DropSettings&) const = default;
};

constexpr double longestDrop = 600; // s

} // namespace pfb
