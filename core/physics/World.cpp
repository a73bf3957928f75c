#include "core/physics/World.h"

#include <BulletDynamics/Featherstone/btMultiBody.h>

#include <algorithm>
#include <map>

namespace pfb {
namespace {

/// Bullet's continuous detection ignores compounds, so steps are split instead: near an obstacle, a body moves at
/// most this share of its thickness at a time.
constexpr double travelPerThickness = 0.3;

double deepestContact(const btPersistentManifold& manifold)
{
    double depth = -std::numeric_limits<double>::infinity();
    for (int i = 0; i < manifold.getNumContacts(); ++i)
        depth = std::max(depth, -manifold.getContactPoint(i).getDistance());
    return depth;
}

} // namespace

std::vector<Overlap> World::startingOverlaps()
{
    m_engine.world().performDiscreteCollisionDetection();
    std::map<std::pair<BodyId, BodyId>, double> depths;
    for (const btPersistentManifold* manifold : m_engine.manifolds()) {
        const double depth = deepestContact(*manifold);
        if (depth > 0 && manifold->getBody0()->hasContactResponse() && manifold->getBody1()->hasContactResponse()) {
            double& deepest = depths[std::minmax({bodyOf(manifold->getBody0()), bodyOf(manifold->getBody1())})];
            deepest = std::max(deepest, depth);
        }
    }
    std::vector<Overlap> overlaps;
    overlaps.reserve(depths.size());
    for (const auto& [bodies, depth] : depths)
        overlaps.push_back({bodies.first, bodies.second, depth});
    return overlaps;
}

void World::separate(BodyId first, BodyId second)
{
    m_separated.insert(std::minmax(first, second));
    if (Mover* mover = m_moverOfBody[first] ? m_moverOfBody[first] : m_moverOfBody[second])
        m_engine.world().refreshBroadphaseProxy(mover->object.get());
}

void World::step(double time)
{
    const int substeps = substepsNeeded();
    for (int substep = 0; substep < substeps; ++substep) {
        advance(m_stepSeconds / substeps);
        // Bullet finds contacts before it moves anything, so they belong to the substep's start.
        if (substep + 1 == substeps || m_hasSensors)
            readContacts(time + m_stepSeconds * substep / substeps);
    }
    resistRolling();
    for (Mover& mover : m_movers) {
        if (mover.rigid && mover.isAwake()) {
            mover.velocity = fromBullet(mover.rigid->getLinearVelocity());
            mover.spin = fromBullet(mover.rigid->getAngularVelocity());
        }
    }
}

void World::advance(double seconds)
{
    for (const CarriedSensor& sensor : m_carriedSensors)
        sensor.object->setWorldTransform(toBullet(sensor.carrier->motion() * sensor.start));
    m_articulations.prepareStep(seconds);

    // Bullet gives all links the world's gravity, and does not say how fast a link moves.
    std::vector<std::pair<Mover*, btTransform>> links;
    for (Mover* link : m_links) {
        const btVector3 force = toBullet((gravityOf(link->body) - m_gravity) * link->collider.mass);
        if (link->link < 0)
            link->multibody->addBaseForce(force);
        else
            link->multibody->addLinkForce(link->link, force);
        links.emplace_back(link, link->object->getWorldTransform());
    }
    m_engine.advance(seconds);
    for (const auto& [link, before] : links) {
        btVector3 velocity;
        btVector3 spin;
        btTransformUtil::calculateVelocity(before, link->object->getWorldTransform(), seconds, velocity, spin);
        link->velocity = fromBullet(velocity);
        link->spin = fromBullet(spin);
    }
}

void World::remove(Mover& mover)
{
    mover.isRemoved = true;
    // What is jointed to others must stay for their sake.
    if (m_scene.joints.empty())
        m_engine.world().removeRigidBody(mover.rigid);
}

int World::substepsNeeded()
{
    double substeps = m_scene.joints.empty() ? 1 : jointedSubsteps;
    for (Mover& mover : m_movers) {
        if (!mover.isAwake())
            continue;
        const bool isBall = mover.collider.shape->getShapeType() == SPHERE_SHAPE_PROXYTYPE;
        const double speed =
            std::max(glm::length(mover.velocity), isBall ? 0 : glm::length(mover.spin) * mover.collider.radius);
        const double wanted = std::ceil(speed * m_stepSeconds / (mover.collider.thickness * travelPerThickness));
        if (wanted <= substeps || !isNearSomething(mover))
            continue;
        substeps = std::min<double>(wanted, mostSubsteps);
        // Only a body that moves further than it is thick can be past an obstacle without having met it.
        if (wanted * travelPerThickness > mostSubsteps)
            mover.skippedSpeed = std::max(mover.skippedSpeed, speed);
    }
    return static_cast<int>(substeps);
}

bool World::isNearSomething(const Mover& mover)
{
    struct Search : btBroadphaseAabbCallback {
        std::function<bool(const btCollisionObject&)> counts;
        bool found = false;

        bool process(const btBroadphaseProxy* proxy) override
        {
            found = found || counts(*static_cast<const btCollisionObject*>(proxy->m_clientObject));
            return true;
        }
    } search;
    search.counts = [&](const btCollisionObject& other) { return mayTouch(*mover.object, other); };

    // Twice the travel, for a neighbour that comes the other way as fast.
    const glm::dvec3 halfWay = mover.velocity * m_stepSeconds;
    const glm::dvec3 centre = mover.pose().position + halfWay;
    const glm::dvec3 reach = glm::abs(halfWay) + mover.collider.radius;
    m_engine.world().getBroadphase()->aabbTest(toBullet(centre - reach), toBullet(centre + reach), search);
    return search.found;
}

void World::readContacts(double time)
{
    for (Mover& mover : m_movers)
        mover.isTouching = false;
    const Table<Body>& bodies = m_scene.bodies;
    for (const btPersistentManifold* manifold : m_engine.manifolds()) {
        if (manifold->getNumContacts() == 0)
            continue;
        for (const auto& [own, other] : {std::pair(manifold->getBody0(), manifold->getBody1()),
                                         std::pair(manifold->getBody1(), manifold->getBody0())}) {
            if (shapeOf(own))
                continue;
            Mover& mover = *m_moverOfBody[bodyOf(own)];
            if (!other->hasContactResponse()) {
                m_sensorLog.sawContact(bodies[mover.body].object, bodies[bodyOf(other)].object,
                                       deepestContact(*manifold));
                continue;
            }
            mover.isTouching = true;
            mover.hasMetGround =
                mover.hasMetGround || (shapeOf(other) && bodies[bodyOf(other)].object >= m_setup.firstAdded);
        }
    }
    m_sensorLog.finishStep(time);
}

std::vector<glm::dvec3> World::contactPoints()
{
    std::vector<glm::dvec3> points;
    for (const btPersistentManifold* manifold : m_engine.manifolds())
        for (int i = 0;
             i < manifold->getNumContacts() && (manifold->getBody0()->isActive() || manifold->getBody1()->isActive());
             ++i)
            if (manifold->getContactPoint(i).getAppliedImpulse() > 0)
                points.push_back(fromBullet(manifold->getContactPoint(i).getPositionWorldOnB()));
    return points;
}

/// Bullet's own rolling friction is capped by an impulse in N·s, so it would hold light bodies and not heavy ones.
void World::resistRolling()
{
    for (const Mover& mover : m_movers) {
        if (!mover.rigid || !mover.isTouching || !mover.isAwake() || mover.collider.rollingRadius == 0)
            continue;
        const btVector3 spin = mover.rigid->getAngularVelocity();
        if (spin.fuzzyZero())
            continue;
        const double weight = mover.collider.mass * mover.rigid->getGravity().length();
        const double torque = mover.rollingResistance * weight * mover.collider.rollingRadius;
        const double loss = torque * m_stepSeconds * mover.rigid->computeAngularImpulseDenominator(spin.normalized());
        mover.rigid->setAngularVelocity(spin * std::max(0.0, 1 - loss / spin.length()));
    }
}

} // namespace pfb
