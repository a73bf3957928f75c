#pragma once

#include "core/physics/BulletValues.h"
#include "core/physics/Colliders.h"

class btMultiBody;
class btRigidBody;

namespace pfb {

/// A dynamic body in the world: either a rigid body, or a link of a multibody.
struct Mover {
    BodyId body = 0;
    BodyCollider collider;
    std::unique_ptr<btCollisionObject> object;
    btRigidBody* rigid = nullptr;
    btMultiBody* multibody = nullptr;
    int link = -1; ///< -1 for a multibody's base.

    glm::dvec3 velocity{0};
    glm::dvec3 spin{0};
    double rollingResistance = 0;
    bool isTouching = false;
    bool isRemoved = false;

    Pose pose() const { return fromBullet(object->getWorldTransform()); }
    /// The rigid motion since the start.
    Pose motion() const { return pose() * collider.frame.inverse(); }
    bool isAwake() const;
};

inline BodyId bodyOf(const btCollisionObject* object)
{
    return static_cast<BodyId>(object->getUserIndex());
}

} // namespace pfb
