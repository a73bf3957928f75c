#include "core/physics/World.h"

#include "core/physics/BulletValues.h"

namespace pfb {
namespace {

/// Bullet's defaults freeze a box that slides at 28° and a ball on a 3° slope.
constexpr double sleepSpeed = 0.02; // m/s
constexpr double sleepSpin = 0.05;  // rad/s

/// The slope below which a round body stops; without it, a ball on the flat rolls for ever.
constexpr double bodyRollingResistance = 0.03;
constexpr double probeRollingResistance = 0.25;

/// Bullet's continuous detection ignores compounds, so steps are split instead: near an obstacle, a body moves at
/// most this share of its thickness at a time.
constexpr double travelPerThickness = 0.25;
constexpr int mostParts = 256;

BodyId bodyOf(const btCollisionObject* object)
{
    return static_cast<BodyId>(object->getUserIndex());
}

double deepestContact(const btPersistentManifold& manifold)
{
    double depth = -std::numeric_limits<double>::infinity();
    for (int i = 0; i < manifold.getNumContacts(); ++i)
        depth = std::max(depth, -manifold.getContactPoint(i).getDistance());
    return depth;
}

void describe(btCollisionObject& object, BodyId id, const Body& body)
{
    object.setUserIndex(static_cast<int>(id));
    // Bullet multiplies the two frictions of a contact.
    object.setFriction(std::sqrt(body.friction));
}

} // namespace

Pose Mover::pose() const
{
    return fromBullet(rigid->getWorldTransform());
}

double Mover::top() const
{
    return rigid->getWorldTransform().getOrigin().y() + collider.radius;
}

World::World(const Stage& stage, const glm::dvec3& gravity)
    : m_stage(stage), m_colliders(*stage.scene), m_moverOfBody(stage.scene->bodies.size())
{
    m_engine.world().setGravity(toBullet(gravity));
    const std::vector<Body>& bodies = stage.scene->bodies;
    for (BodyId id = 0; id < bodies.size(); ++id)
        if (bodies[id].role == Role::Dynamic && !bodies[id].shapes.empty())
            addMover(id);
    for (BodyId id = 0; id < bodies.size(); ++id)
        if (bodies[id].role != Role::Dynamic)
            addFixed(id);
}

void World::addMover(BodyId id)
{
    const Body& body = m_stage.scene->bodies[id];
    Mover& mover = m_movers.emplace_back();
    mover.body = id;
    mover.collider = m_colliders.forBody(body);
    mover.rollingResistance = body.object >= m_stage.firstAdded ? probeRollingResistance : bodyRollingResistance;

    btRigidBody::btRigidBodyConstructionInfo info(mover.collider.mass, nullptr, mover.collider.shape,
                                                  toBullet(mover.collider.inertia));
    info.m_startWorldTransform = toBullet(mover.collider.frame);
    info.m_linearSleepingThreshold = sleepSpeed;
    info.m_angularSleepingThreshold = sleepSpin;
    mover.rigid = std::make_unique<btRigidBody>(info);
    describe(*mover.rigid, id, body);
    m_engine.world().addRigidBody(mover.rigid.get());
    m_moverOfBody[id] = &mover;
}

/// One Bullet object for each shape, so that the broadphase sees a large body's parts one by one.
void World::addFixed(BodyId id)
{
    const Body& body = m_stage.scene->bodies[id];
    const auto carrier = m_stage.carriers[body.object];
    for (const ShapeId shapeId : body.shapes) {
        const Shape& shape = m_stage.scene->shapes[shapeId];
        const Collider collider = m_colliders.forShape(shape);
        btCollisionObject& object = m_fixed.emplace_back();
        object.setCollisionShape(collider.shape);
        object.setWorldTransform(toBullet(collider.frame));
        describe(object, id, body);
        object.forceActivationState(carrier ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
        if (body.role == Role::Sensor)
            object.setCollisionFlags(object.getCollisionFlags() | btCollisionObject::CF_NO_CONTACT_RESPONSE);
        m_engine.world().addCollisionObject(&object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::DefaultFilter);

        if (carrier) {
            object.setIgnoreCollisionCheck(m_moverOfBody[*carrier]->rigid.get(), true);
            m_carriedSensors.push_back({&object, collider.frame, m_moverOfBody[*carrier]});
        } else {
            m_fixedBounds.add(solidBounds(shape.solid, shape.pose));
            m_fixedBounds.add(shape.pose.position);
        }
    }
}

void World::step(double time, double seconds)
{
    const int parts = partsNeeded(seconds);
    for (int part = 0; part < parts; ++part) {
        for (const CarriedSensor& sensor : m_carriedSensors)
            sensor.object->setWorldTransform(toBullet(sensor.carrier->motion() * sensor.start));
        m_engine.advance(seconds / parts);
        // Bullet finds contacts before it moves anything, so they belong to the part's start.
        readContacts(time + seconds * part / parts);
    }
    resistRolling(seconds);
}

void World::remove(Mover& mover)
{
    m_engine.world().removeRigidBody(mover.rigid.get());
    mover.rigid->forceActivationState(DISABLE_SIMULATION);
}

int World::partsNeeded(double seconds)
{
    double parts = 1;
    for (const Mover& mover : m_movers) {
        if (!mover.isAwake())
            continue;
        const double spin = mover.collider.shape->getShapeType() == SPHERE_SHAPE_PROXYTYPE
                                ? 0
                                : mover.rigid->getAngularVelocity().length() * mover.collider.radius;
        const double travel = (mover.rigid->getLinearVelocity().length() + spin) * seconds;
        const double wanted = std::ceil(travel / (mover.collider.thickness * travelPerThickness));
        if (wanted > parts && isNearSomething(mover, seconds))
            parts = wanted;
    }
    return static_cast<int>(std::min<double>(parts, mostParts));
}

bool World::isNearSomething(const Mover& mover, double seconds)
{
    struct Search : btBroadphaseAabbCallback {
        const btRigidBody* self = nullptr;
        bool found = false;

        bool process(const btBroadphaseProxy* proxy) override
        {
            found = found || proxy->m_clientObject != self;
            return true;
        }
    } search;
    search.self = mover.rigid.get();

    // Twice the travel, for a neighbour that comes the other way as fast.
    const btVector3 from = mover.rigid->getWorldTransform().getOrigin();
    const btVector3 travel = mover.rigid->getLinearVelocity() * (2 * seconds);
    const btVector3 centre = from + travel / 2;
    const btVector3 reach = travel.absolute() / 2 + toBullet(glm::dvec3(mover.collider.radius));
    m_engine.world().getBroadphase()->aabbTest(centre - reach, centre + reach, search);
    return search.found;
}

void World::readContacts(double time)
{
    for (Mover& mover : m_movers)
        mover.isTouching = false;
    const std::vector<Body>& bodies = m_stage.scene->bodies;
    for (const btPersistentManifold* manifold : m_engine.manifolds()) {
        if (manifold->getNumContacts() == 0)
            continue;
        const BodyId first = bodyOf(manifold->getBody0());
        const BodyId second = bodyOf(manifold->getBody1());
        for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)}) {
            if (!m_moverOfBody[own])
                continue;
            if (bodies[other].role == Role::Sensor)
                m_sensorLog.sawContact(bodies[own].object, bodies[other].object, deepestContact(*manifold));
            else
                m_moverOfBody[own]->isTouching = true;
        }
    }
    m_sensorLog.finishStep(time);
}

/// Bullet's own rolling friction is capped by an impulse in N·s, so it would hold light bodies and not heavy ones.
void World::resistRolling(double seconds)
{
    const double gravity = m_engine.world().getGravity().length();
    for (const Mover& mover : m_movers) {
        const btVector3 spin = mover.rigid->getAngularVelocity();
        if (!mover.isTouching || !mover.isAwake() || mover.collider.rollingRadius == 0 || spin.fuzzyZero())
            continue;
        const double torque = mover.rollingResistance * mover.collider.mass * gravity * mover.collider.rollingRadius;
        const double loss = torque * seconds * mover.rigid->computeAngularImpulseDenominator(spin.normalized());
        mover.rigid->setAngularVelocity(spin * std::max(0.0, 1 - loss / spin.length()));
    }
}

} // namespace pfb
