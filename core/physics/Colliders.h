#pragma once

#include "core/model/Prefab.h"
#include "core/physics/MeshColliders.h"

#include <btBulletCollisionCommon.h>

#include <map>

namespace pfb {

/// A Bullet shape, and where its own frame lies in the world at the start.
struct Collider {
    btCollisionShape* shape = nullptr;
    Pose frame;
    double thickness = 0; ///< Its least extent, in metres.
    bool isSimplified = false;
};

/// A dynamic body as Bullet wants it: framed at its centre of mass, along its principal axes.
struct BodyCollider : Collider {
    double mass = 0;
    glm::dvec3 inertia{0};
    double radius = 0; ///< Of a sphere about the centre of mass that holds it.
    /// The radius that it rolls on; zero unless it is one round shape.
    double rollingRadius = 0;
};

std::vector<ShapeId> solidShapesOf(const Prefab& scene, const Body& body);

/// Makes and owns the Bullet shapes for one scene.
class Colliders {
public:
    explicit Colliders(const Prefab& scene);

    Collider forShape(const Shape& shape, bool moves);
    BodyCollider forBody(const Body& body);

private:
    template <typename BulletShape, typename... Arguments>
    BulletShape* make(Arguments&&... arguments);

    Collider forMesh(const Shape& shape, bool moves);

    const Prefab& m_scene;
    glm::dvec3 m_middle;
    double m_planeReach;
    bool m_hasMeshes;
    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    std::map<std::tuple<const Mesh*, double, double, double, bool, bool, bool>, MeshCollider> m_meshColliders;
};

} // namespace pfb
