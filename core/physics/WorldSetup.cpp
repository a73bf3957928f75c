#include "core/collision/CollisionScene.h"
#include "core/model/Text.h"
#include "core/physics/World.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb {
namespace {

/// The slope below which a round body stops; without it, a ball on the flat rolls for ever.
constexpr double bodyRollingResistance = 0.03;
constexpr double probeRollingResistance = 0.25;

void describe(btCollisionObject& object, BodyId id, const Body& body)
{
    object.setUserIndex(static_cast<int>(id));
    // Bullet multiplies the two frictions of a contact.
    object.setFriction(std::sqrt(body.friction));
}

void noteNames(std::vector<std::string>& notes, const char* what, const std::vector<std::string>& names)
{
    if (!names.empty())
        notes.push_back(formatted("{}: {}.", what, listText(names)));
}

} // namespace

World::World(const DropSetup& setup, const glm::dvec3& gravity, double stepSeconds)
    : m_setup(setup), m_scene(*setup.scene), m_gravity(gravity), m_stepSeconds(stepSeconds),
      m_chains(chainsOf(m_scene)), m_colliders(m_scene), m_moverOfBody(m_scene.bodies.size()),
      m_engine(!m_chains.empty(), [this](const auto& first, const auto& second) { return mayTouch(first, second); })
{
    m_engine.world().setGravity(toBullet(gravity));
    addMovers();
    for (const Body& body : m_scene.bodies)
        for (const ShapeId shape : body.shapes)
            if (body.role != Role::Dynamic || m_scene.shapes[shape].isTrigger)
                addFixed(shape);
    addSprings();
}

void World::addMovers()
{
    std::vector<bool> isLink(m_scene.bodies.size());
    for (const Chain& chain : m_chains) {
        if (chain.base)
            isLink[*chain.base] = true;
        for (const Joint* joint : chain.joints)
            isLink[joint->child] = true;
    }

    std::vector<std::string> mixed;
    std::vector<std::string> simplified;
    for (BodyId id = 0; id < m_scene.bodies.size(); ++id) {
        const Body& body = m_scene.bodies[id];
        if (body.role != Role::Dynamic)
            continue;
        std::vector<ShapeId> shapes = solidShapesOf(m_scene, body);
        if (shapes.empty() && !isLink[id]) {
            report(m_findings, rules::notSimulated, body.object, "It is dynamic but has no shape, so it was left out.",
                   "Give it a shape.");
            continue;
        }
        const auto layerOf = [&](ShapeId shape) { return m_scene.shapes[shape].layer; };
        std::ranges::stable_sort(shapes, {}, layerOf);
        shapes.erase(std::ranges::unique(shapes, {}, layerOf).begin(), shapes.end());
        if (shapes.size() > 1)
            mixed.push_back(m_scene.objects[body.object].path);
        Mover& mover = m_movers.emplace_back(Mover{id, m_colliders.forBody(body), std::move(shapes)});
        mover.rollingResistance = m_setup.isProbe(id) ? probeRollingResistance : bodyRollingResistance;
        m_moverOfBody[id] = &mover;
        if (mover.collider.isSimplified)
            simplified.push_back(m_scene.objects[body.object].path);
    }
    noteNames(m_notes, "Shapes on several layers each meet what any of them would", mixed);
    noteNames(m_notes, "Concave shapes simplified, within 0.5% of their size", simplified);

    for (const Joint& joint : m_scene.joints) {
        if (Mover* mover = m_moverOfBody[joint.child]; mover && joint.articulated == Articulated::Free) {
            mover->spin = joint.parentFrame.rotation * joint.spin;
            mover->velocity = joint.parentFrame.rotation * joint.velocity +
                              glm::cross(mover->spin, mover->collider.frame.position - joint.childFrame.position);
        }
    }
    for (const Chain& chain : m_chains)
        m_articulations.add(chain, m_scene, m_moverOfBody, m_engine.multibodyWorld());
    for (Mover& mover : m_movers) {
        if (!mover.multibody) {
            makeRigid(mover);
            continue;
        }
        m_links.push_back(&mover);
        describe(*mover.object, mover.body, m_scene.bodies[mover.body]);
        m_engine.world().addCollisionObject(mover.object.get(), btBroadphaseProxy::DefaultFilter,
                                            btBroadphaseProxy::AllFilter);
    }
}

void World::makeRigid(Mover& mover)
{
    const Body& body = m_scene.bodies[mover.body];
    btRigidBody::btRigidBodyConstructionInfo info(mover.collider.mass, nullptr, mover.collider.shape,
                                                  toBullet(mover.collider.inertia));
    info.m_startWorldTransform = toBullet(mover.collider.frame);
    // However weak gravity is, a falling body must be too fast to sleep before its time for that has come.
    const double pull = glm::length(gravityOf(mover.body));
    info.m_linearSleepingThreshold = pull > 0 ? std::min(sleepSpeed, pull * secondsToSleep / 2) : sleepSpeed;
    info.m_angularSleepingThreshold = sleepSpin;
    auto rigid = std::make_unique<btRigidBody>(info);
    mover.velocity += body.velocity;
    mover.spin += body.spin;
    rigid->setLinearVelocity(toBullet(mover.velocity));
    rigid->setAngularVelocity(toBullet(mover.spin));
    if (m_setup.isProbe(mover.body) && m_setup.settings.probe == ProbeKind::Capsule)
        rigid->setAngularFactor(0);
    describe(*rigid, mover.body, body);
    m_engine.world().addRigidBody(rigid.get());
    rigid->setGravity(toBullet(gravityOf(mover.body)));
    mover.rigid = rigid.get();
    mover.object = std::move(rigid);
}

/// One Bullet object for each shape, so that the broadphase sees a large body's parts one by one.
void World::addFixed(ShapeId id)
{
    const Shape& shape = m_scene.shapes[id];
    const Body& body = m_scene.bodies[*shape.body];
    const auto carrierBody = m_setup.carriers[body.object];
    const Mover* carrier = carrierBody ? m_moverOfBody[*carrierBody] : nullptr;
    if (carrier)
        m_separated.insert(std::minmax(*shape.body, carrier->body));

    const Collider collider = m_colliders.forShape(shape, false);
    btCollisionObject& object = m_fixed.emplace_back();
    object.setCollisionShape(collider.shape);
    object.setWorldTransform(toBullet(collider.frame));
    describe(object, *shape.body, body);
    object.setUserIndex2(static_cast<int>(id));
    object.forceActivationState(carrier ? DISABLE_DEACTIVATION : ISLAND_SLEEPING);
    m_hasSensors = m_hasSensors || shape.isTrigger;
    if (shape.isTrigger)
        object.setCollisionFlags(object.getCollisionFlags() | btCollisionObject::CF_NO_CONTACT_RESPONSE);
    m_engine.world().addCollisionObject(&object);

    if (carrier) {
        m_carriedSensors.push_back({&object, collider.frame, carrier});
    } else {
        m_fixedBounds.add(solidBounds(shape.solid, shape.pose));
        m_fixedBounds.add(shape.pose.position);
    }
}

void World::addSprings()
{
    for (const Joint& joint : m_scene.joints) {
        const Mover* parent = joint.parent ? m_moverOfBody[*joint.parent] : nullptr;
        const Mover* child = m_moverOfBody[joint.child];
        const bool hasBothEnds =
            child && (parent || !joint.parent || m_scene.bodies[*joint.parent].role != Role::Dynamic);
        if (joint.articulated || joint.stiffness == 0)
            continue;
        if (!hasBothEnds || !m_springs.add(joint, parent, *child, m_stepSeconds / jointedSubsteps, m_engine))
            report(m_findings, rules::notSimulated, joint.object,
                   "The test cannot simulate this constraint, so it was left out.", "Try it in the engine.");
    }
}

bool World::mayTouch(const btCollisionObject& first, const btCollisionObject& second) const
{
    const BodyId a = bodyOf(&first);
    const BodyId b = bodyOf(&second);
    const std::optional<ShapeId> fixedFirst = shapeOf(&first);
    const std::optional<ShapeId> fixedSecond = shapeOf(&second);
    // Probes test the level, not each other.
    const bool areProbes = !fixedFirst && !fixedSecond && m_setup.isProbe(a) && m_setup.isProbe(b);
    if (a == b || (fixedFirst && fixedSecond) || areProbes || m_separated.contains(std::minmax(a, b)))
        return false;

    const auto shapesOf = [&](BodyId body, const std::optional<ShapeId>& fixed) {
        return fixed ? std::span(&*fixed, 1) : std::span<const ShapeId>(m_moverOfBody[body]->layerShapes);
    };
    return std::ranges::any_of(shapesOf(a, fixedFirst), [&](ShapeId own) {
        return std::ranges::any_of(shapesOf(b, fixedSecond),
                                   [&](ShapeId other) { return canCollide(m_scene, own, other); });
    });
}

glm::dvec3 World::gravityOf(BodyId body) const
{
    // Gravity that the test sets takes the place of a body's own, unless that body has none.
    const std::optional<double> own = m_scene.bodies[body].gravity;
    if (!own || (*own != 0 && m_setup.settings.gravity) || m_gravity == glm::dvec3(0))
        return m_gravity;
    return glm::normalize(m_gravity) * *own;
}

} // namespace pfb
