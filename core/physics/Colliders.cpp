#include "core/physics/Colliders.h"

#include "core/model/Measure.h"
#include "core/physics/BulletValues.h"

namespace pfb {
namespace {

/// Metres. A shape of no size is simulated at this one, since Bullet needs some volume.
constexpr double leastExtent = 0.001;
/// Kilograms: a cube of water of the least extent.
constexpr double leastMass = 1e-6;

glm::dvec3 usableSize(const Solid& solid)
{
    return glm::max(solidSize(solid), leastExtent);
}

/// Bullet's default margin of 4 cm rounds the edges of a small box and makes a small hull float.
double marginFor(const glm::dvec3& size, double share)
{
    return std::min(smallest(size) * share, 0.01);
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

Colliders::Colliders(const Prefab& scene)
    : m_scene(scene), m_planeReach(500 + 2 * glm::length(contentBounds(scene).size()))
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

Collider Colliders::forShape(const Shape& shape)
{
    const glm::dvec3 size = usableSize(shape.solid);
    const auto withMargin = [&](btCollisionShape* made, double share) {
        made->setMargin(marginFor(size, share));
        return Collider{made, shape.pose};
    };
    return std::visit(
        Overloaded{
            // The margin of a box or cylinder lies inside its surface, that of a hull outside.
            [&](const Box&) { return withMargin(make<btBoxShape>(toBullet(size / 2.0)), 0.02); },
            [&](const Cylinder&) { return withMargin(make<btCylinderShape>(toBullet(size / 2.0)), 0.02); },
            [&](const Sphere&) {
                return Collider{make<btSphereShape>(size.x / 2), shape.pose};
            },
            [&](const Capsule&) {
                return Collider{make<btCapsuleShape>(size.x / 2, size.y - size.x), shape.pose};
            },
            [&](const Plane&) {
                // Bullet's own plane finds one contact a step, which sets flat-bottomed bodies rocking.
                const glm::dvec3 half(m_planeReach, 10, m_planeReach);
                return Collider{make<btBoxShape>(toBullet(half)), shape.pose * Pose{{0, -half.y, 0}}};
            },
            [&](const Hull& hull) {
                auto* made = make<btConvexHullShape>();
                for (const MeshPart& part : hull.mesh->parts)
                    for (const Vertex& vertex : part.vertices)
                        made->addPoint(toBullet(vertex.position), false);
                const Collider collider = withMargin(made, 0.001);
                made->recalcLocalAabb();
                return collider;
            },
        },
        shape.solid);
}

BodyCollider Colliders::forBody(const Body& body)
{
    BodyCollider result;
    result.thickness = std::numeric_limits<double>::infinity();
    std::vector<Collider> parts;
    for (const ShapeId id : body.shapes) {
        parts.push_back(forShape(m_scene.shapes[id]));
        result.thickness = std::min(result.thickness, smallest(usableSize(m_scene.shapes[id].solid)));
    }

    MassProperties mass = body.mass;
    if (!(mass.mass >= leastMass))
        mass = {leastMass, parts.front().frame.position};

    if (parts.size() == 1 && isPrincipalFrame(parts.front().frame, mass)) {
        static_cast<Collider&>(result) = parts.front();
    } else {
        result.frame = {mass.centre, principalAxes(mass.inertia)};
        auto* compound = make<btCompoundShape>();
        for (const Collider& part : parts)
            compound->addChildShape(toBullet(result.frame.inverse() * part.frame), part.shape);
        result.shape = compound;
    }

    result.radius = result.shape->getAngularMotionDisc();
    result.mass = mass.mass;
    const glm::dmat3 principal = inFrame(mass.inertia, result.frame.rotation);
    result.inertia = {principal[0][0], principal[1][1], principal[2][2]};
    if (!(smallest(result.inertia) > 0))
        result.inertia = glm::dvec3(0.4 * mass.mass * result.radius * result.radius);
    if (const Solid& solid = m_scene.shapes[body.shapes.front()].solid; parts.size() == 1 && isRound(solid))
        result.rollingRadius = usableSize(solid).x / 2;
    return result;
}

} // namespace pfb
