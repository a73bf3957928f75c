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
    std::vector<ShapeId> layerShapes; ///< One of its solid shapes for each layer that they are on.
    std::unique_ptr<btCollisionObject> object;
    btRigidBody* rigid = nullptr;
    btMultiBody* multibody = nullptr;
    int link = -1; ///< -1 for a multibody's base.

    glm::dvec3 velocity{0};
    glm::dvec3 spin{0};
    double rollingResistance = 0;
    bool isTouching = false;
    bool hasMetGround = false; ///< The plane that the test has added.
    bool isRemoved = false;
    double skippedSpeed = 0; ///< m/s; the highest at which it neared something with too few substeps.

    Pose pose() const { return fromBullet(object->getWorldTransform()); }
    /// The rigid motion since the start.
    Pose motion() const { return pose() * collider.frame.inverse(); }
    bool isAwake() const;
};

inline BodyId bodyOf(const btCollisionObject* object)
{
    return BodyId(static_cast<unsigned>(object->getUserIndex()));
}

/// The shape that a fixed object stands for. A moving one stands for all its body's.
inline std::optional<ShapeId> shapeOf(const btCollisionObject* object)
{
    return object->getUserIndex2() < 0 ? std::nullopt
                                       : std::optional(ShapeId(static_cast<unsigned>(object->getUserIndex2())));
}

} // namespace pfb
