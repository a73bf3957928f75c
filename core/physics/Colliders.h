#pragma once

#include "core/model/Prefab.h"

#include <btBulletCollisionCommon.h>

namespace pfb {

/// A Bullet shape, and where its own frame lies in the world at the start.
struct Collider {
    btCollisionShape* shape = nullptr;
    Pose frame;
};

/// A dynamic body as Bullet wants it: framed at its centre of mass, along its principal axes.
struct BodyCollider : Collider {
    double mass = 0;
    glm::dvec3 inertia{0};
    double thickness = 0; ///< The least extent of any of its shapes, in metres.
    double radius = 0;    ///< Of a sphere about the centre of mass that holds it.
    /// The radius that it rolls on; zero unless it is one round shape.
    double rollingRadius = 0;
};

/// Makes and owns the Bullet shapes for one scene.
class Colliders {
public:
    explicit Colliders(const Prefab& scene);

    Collider forShape(const Shape& shape);
    BodyCollider forBody(const Body& body);

private:
    template <typename BulletShape, typename... Arguments>
    BulletShape* make(Arguments&&... arguments);

    const Prefab& m_scene;
    double m_planeReach;
    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
};

} // namespace pfb
