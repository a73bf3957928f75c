#pragma once

#include "core/config/Config.h"
#include "core/model/Result.h"

#include <stop_token>

namespace pfb {

/// Four corners in one plane, counter-clockwise from outside. A triangle has its last two in one place.
struct Quad {
    std::array<glm::dvec3, 4> corners;

    glm::dvec3 at(double u, double v) const
    {
        return glm::mix(glm::mix(corners[0], corners[1], u), glm::mix(corners[3], corners[2], u), v);
    }
    /// Its normal, as long as its area.
    glm::dvec3 areaVector() const { return glm::cross(corners[2] - corners[0], corners[3] - corners[1]) / 2.0; }
    Bounds bounds() const;
};

enum class Fault {
    Hole,        ///< Visible floor without collision.
    Invisible,   ///< Collision to stand on, where nothing is seen.
    WalkThrough, ///< A visible wall without collision.
    BlockedAir,  ///< A wall of collision, where nothing is seen.
    Unmeasured,  ///< An object that needs too many samples. Its region is the face at which they ran out.
};

inline constexpr std::array allFaults{Fault::Hole, Fault::Invisible, Fault::WalkThrough, Fault::BlockedAir,
                                      Fault::Unmeasured};

std::string_view faultName(Fault fault);
/// Such as "Hole over nothing".
std::string_view faultText(Fault fault, Severity severity);

/// One connected stretch of one fault on one object.
struct Region {
    Fault fault = Fault::Hole;
    Severity severity = Severity::Warning; ///< An error if unmeasured, or a hole with nothing to catch the fall.
    ObjectId object = 0;
    double area = 0;        ///< m²
    glm::dvec3 position{0}; ///< On the region, near its middle; over the void, if any of it is.
    std::vector<Quad> patches;
};

/// How well a mesh and its collision agree, in metres.
struct Fit {
    ObjectId object = 0;
    double uncovered = 0; ///< The furthest that the surface sticks out of the collision.
    double excess = 0;    ///< The furthest that the collision stands off the surface.
    /// The object's mesh cut finer, with each vertex's distance from the collision in `uv.x`, negative inside it.
    SharedMesh distances;
};

struct Audit {
    std::vector<Region> regions; ///< Errors first, then by fault, then the largest first.
    std::vector<Fit> fits;       ///< Worst first.

    bool passed() const { return regions.empty() || regions.front().severity != Severity::Error; }
};

/// The settings of the prefab's project.
AuditSettings auditSettingsOf(const Prefab& prefab);

struct AuditOptions {
    bool keepsDistances = false; ///< For a heat map.
    std::stop_token stop;
};

/// Measures collision against visible surface. The settings must be valid.
Audit audit(const Prefab& prefab, const AuditSettings& settings, const AuditOptions& options = {});

} // namespace pfb
