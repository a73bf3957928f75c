#include "core/physics/Colliders.h"

#include "core/model/Measure.h"
#include "core/physics/BulletValues.h"

#include <algorithm>

namespace pfb {
namespace {

constexpr double leastMass = 1e-9; // kg

glm::dvec3 usableSize(const Solid& solid)
{
    return glm::max(solidSize(solid), leastExtent);
}

bool isRound(const Solid& solid)
{
    return std::holds_alternative<Sphere>(solid) || std::holds_alternative<Capsule>(solid) ||
           std::holds_alternative<Cylinder>(solid);
}

/// The rotation to the axes in which `inertia` is diagonal.
glm::dquat principalAxes(const glm::dmat3& inertia)
{
    btMatrix3x3 tensor(inertia[0][0], inertia[0][1], inertia[0][2], inertia[1][0], inertia[1][1], inertia[1][2],
                       inertia[2][0], inertia[2][1], inertia[2][2]);
    btTransform axes = btTransform::getIdentity();
    tensor.diagonalize(axes.getBasis(), 1e-9, 50);
    return fromBullet(axes).rotation;
}

glm::dmat3 inFrame(const glm::dmat3& inertia, const glm::dquat& rotation)
{
    const glm::dmat3 axes = glm::mat3_cast(rotation);
    return glm::transpose(axes) * inertia * axes;
}

bool isPrincipalFrame(const Pose& frame, const MassProperties& mass)
{
    const glm::dmat3 local = inFrame(mass.inertia, frame.rotation);
    const double skew = std::abs(local[0][1]) + std::abs(local[0][2]) + std::abs(local[1][2]);
    return glm::distance(frame.position, mass.centre) < 1e-7 && skew <= 1e-7 * local[0][0];
}

} // namespace

std::vector<ShapeId> solidShapesOf(const Prefab& scene, const Body& body)
{
    std::vector<ShapeId> shapes = body.shapes;
    std::erase_if(shapes, [&](ShapeId id) { return scene.shapes[id].isTrigger; });
    return shapes;
}

Colliders::Colliders(const Prefab& scene)
    : m_scene(scene), m_middle(contentBounds(scene).centre()),
      m_planeReach(500 + 2 * glm::length(contentBounds(scene).size())),
      m_hasMeshes(std::ranges::any_of(scene.shapes, [](const Shape& shape) { return meshOf(shape.solid) != nullptr; }))
{
}

template <typename BulletShape, typename... Arguments>
BulletShape* Colliders::make(Arguments&&... arguments)
{
    auto shape = std::make_unique<BulletShape>(std::forward<Arguments>(arguments)...);
    BulletShape* made = shape.get();
    m_shapes.push_back(std::move(shape));
    return made;
}

Collider Colliders::forMesh(const Shape& shape, bool moves)
{
    const SharedMesh mesh = meshOf(shape.solid);
    const glm::dvec3 scale = meshScaleOf(shape.solid);
    const bool isHull = std::holds_alternative<Hull>(shape.solid);
    MeshCollider& made =
        m_meshColliders[{mesh.get(), scale.x, scale.y, scale.z, isHull, moves, isOneSided(shape.solid)}];
    if (!made.shape)
        made = isHull ? hullCollider(*scaledMeshOf(shape.solid))
                      : triangleCollider(*scaledMeshOf(shape.solid), moves, isOneSided(shape.solid));
    return {made.shape.get(), shape.pose, made.thickness, made.isSimplified};
}

Collider Colliders::forShape(const Shape& shape, bool moves)
{
    const glm::dvec3 size = usableSize(shape.solid);
    const auto placed = [&](btCollisionShape* made) { return Collider{made, shape.pose, smallest(size)}; };
    // The margin of a box or cylinder lies inside it. Bullet's default of 4 cm rounds off a small one's edges.
    const auto sharp = [&](btCollisionShape* made) {
        made->setMargin(std::min(smallest(size) * 0.02, 0.01));
        return placed(made);
    };
    // A hull meets a box face to face only if both know their faces.
    const auto faced = [&](const Collider& box) {
        if (m_hasMeshes)
            static_cast<btBoxShape*>(box.shape)->initializePolyhedralFeatures();
        return box;
    };
    return std::visit(Overloaded{
                          [&](const Box&) { return faced(sharp(make<btBoxShape>(toBullet(size / 2.0)))); },
                          [&](const Cylinder&) { return sharp(make<btCylinderShape>(toBullet(size / 2.0))); },
                          [&](const Sphere&) { return placed(make<btSphereShape>(size.x / 2)); },
                          [&](const Capsule&) { return placed(make<btCapsuleShape>(size.x / 2, size.y - size.x)); },
                          [&](const Plane&) {
                              // Bullet's own plane finds one contact a step, which sets flat-bottomed bodies rocking.
                              const glm::dvec3 half(m_planeReach, 10, m_planeReach);
                              const glm::dvec3 middle = (shape.pose.inverse() * Pose{m_middle}).position;
                              return faced(
                                  {make<btBoxShape>(toBullet(half)), shape.pose * Pose{{middle.x, -half.y, middle.z}}});
                          },
                          [&](const auto&) { return forMesh(shape, moves); },
                      },
                      shape.solid);
}

BodyCollider Colliders::forBody(const Body& body)
{
    BodyCollider result;
    result.thickness = std::numeric_limits<double>::max();
    std::vector<Collider> parts;
    const std::vector<ShapeId> shapes = solidShapesOf(m_scene, body);
    for (const ShapeId id : shapes) {
        parts.push_back(forShape(m_scene.shapes[id], true));
        result.thickness = std::min(result.thickness, parts.back().thickness);
        result.isSimplified = result.isSimplified || parts.back().isSimplified;
    }

    MassProperties mass = body.mass;
    if (!(mass.mass >= leastMass)) {
        // A surface that holds no volume, or a link that only joins two others.
        const glm::dvec3 size =
            parts.empty() ? glm::dvec3(0.02) : glm::max(solidSize(m_scene.shapes[shapes.front()].solid), 0.01);
        mass = solidMass(Box{size}, {parts.empty() ? m_scene.objects[body.object].position() : parts[0].frame.position},
                         defaultDensity);
    }

    // Concave meshes are all nested alike, or Bullet scans every piece of one for each piece of the other.
    if (parts.size() == 1 && !parts.front().shape->isCompound() && isPrincipalFrame(parts.front().frame, mass)) {
        static_cast<Collider&>(result) = parts.front();
    } else {
        result.frame = {mass.centre, principalAxes(mass.inertia)};
        auto* compound = make<btCompoundShape>();
        for (const Collider& part : parts)
            compound->addChildShape(toBullet(result.frame.inverse() * part.frame), part.shape);
        result.shape = compound;
    }

    btVector3 centre(0, 0, 0);
    if (!parts.empty())
        result.shape->getBoundingSphere(centre, result.radius);
    result.radius = std::max(result.radius + centre.length(), leastExtent);
    result.mass = mass.mass;
    const glm::dmat3 principal = inFrame(mass.inertia, result.frame.rotation);
    result.inertia = {principal[0][0], principal[1][1], principal[2][2]};
    if (!(smallest(result.inertia) > 0))
        result.inertia = glm::dvec3(0.4 * mass.mass * result.radius * result.radius);
    if (parts.size() == 1 && isRound(m_scene.shapes[shapes.front()].solid))
        result.rollingRadius = usableSize(m_scene.shapes[shapes.front()].solid).x / 2;
    return result;
}

} // namespace pfb
