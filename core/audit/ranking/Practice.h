#pragma once

#include "core/audit/ranking/Samples.h"
#include "core/walk/Walk.h"

namespace pfb {

/// Tells the places at which collision differs from what is seen by normal practice. Each function gives the excuse, or
/// nothing for a fault. `stand` is the ground from which the player touches the point.
class Practice {
public:
    Practice(const walk::Survey& survey, const AuditSettings& settings);

    /// For a whole hole, or a whole wall without collision.
    std::string_view ofShape(const Finding& place, const glm::dvec3& stand) const;

    /// For all that lacks collision on an object which nobody expects to be solid.
    std::string_view ofObject(ObjectId id) const;
    /// Whether collision within a step above it keeps the player off a point.
    bool isCovered(const SurfacePoint& point) const;

    std::string_view ofHole(const SurfacePoint& point) const;
    std::string_view ofInvisibleFloor(const SurfacePoint& point) const;
    std::string_view ofWallWithoutCollision(const SurfacePoint& point, const glm::dvec3& stand, ObjectId object) const;
    std::string_view ofInvisibleWall(const SurfacePoint& point, const glm::dvec3& stand) const;

private:
    bool isSeenAt(const glm::dvec3& point, const glm::dvec3& normal, double slack) const;
    bool spans(const SurfacePoint& point, const glm::dvec3& half) const;
    /// The player above its knees, which steps do not stop.
    CapsuleVolume trunkAt(const glm::dvec3& point, double ground, double radius) const;

    const CollisionScene& m_scene;
    Player m_player;
    double m_tolerance;
    std::vector<bool> m_showsSensor; ///< For each object, whether it lies beneath a sensor that holds nothing solid.
};

} // namespace pfb
