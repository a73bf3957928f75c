#include "core/physics/Articulations.h"

#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>

#include <algorithm>

namespace pfb {
namespace {

/// A ball joint with limits becomes three hinges, since Bullet's own limits must be symmetric.
bool isGimbal(const Joint& joint)
{
    return joint.articulated == Articulated::Ball && !std::ranges::all_of(joint.turn, &Range::isFree);
}

int linksFor(const Joint& joint)
{
    return isGimbal(joint) ? 3 : 1;
}

void setStartVelocity(btMultiBody& multibody, const Joint& joint, int lastLink, const Pose& linkFrame)
{
    if (isGimbal(joint)) {
        for (int axis = 0; axis < 3; ++axis)
            multibody.setJointVel(lastLink - 2 + axis, joint.spin[axis]);
    } else if (joint.articulated == Articulated::Ball) {
        const glm::dvec3 spin = glm::conjugate(linkFrame.rotation) * (joint.childFrame.rotation * joint.spin);
        multibody.setJointVelMultiDof(lastLink, &spin.x);
    } else if (joint.articulated != Articulated::Fixed) {
        multibody.setJointVel(lastLink, joint.articulated == Articulated::Hinge ? joint.spin.x : joint.velocity.x);
    }
}

void attachCollider(Mover& mover, btMultiBody& multibody, int link)
{
    auto collider = std::make_unique<btMultiBodyLinkCollider>(&multibody, link);
    collider->setCollisionShape(mover.collider.shape);
    collider->setWorldTransform(toBullet(mover.collider.frame));
    if (link < 0)
        multibody.setBaseCollider(collider.get());
    else
        multibody.getLink(link).m_collider = collider.get();
    mover.object = std::move(collider);
    mover.multibody = &multibody;
    mover.link = link;
}

} // namespace

std::vector<Chain> chainsOf(const Prefab& scene)
{
    std::vector<Chain> chains;
    std::vector<std::optional<std::size_t>> chainOfBody(scene.bodies.size());
    for (const Joint& joint : scene.joints) {
        if (!joint.articulated || scene.bodies[joint.child].role != Role::Dynamic)
            continue;
        const bool floats = joint.articulated == Articulated::Free;
        std::optional<std::size_t> chain = joint.parent && !floats ? chainOfBody[*joint.parent] : std::nullopt;
        if (!chain) {
            chain = chains.size();
            chains.push_back({floats ? std::optional(joint.child) : std::nullopt});
        }
        chainOfBody[joint.child] = chain;
        if (!floats)
            chains[*chain].joints.push_back(&joint);
    }
    const auto hasShapes = [&](BodyId body) { return !scene.bodies[body].shapes.empty(); };
    std::erase_if(chains, [&](const Chain& chain) {
        return chain.joints.empty() || (!(chain.base && hasShapes(*chain.base)) &&
                                        std::ranges::none_of(chain.joints, hasShapes, &Joint::child));
    });
    return chains;
}

Articulations::Attachment Articulations::addLink(btMultiBody& multibody, const Joint& joint, Attachment parent,
                                                 int link, const BodyCollider& child)
{
    const glm::dvec3 pivot = joint.childFrame.position;
    for (int axis = 0; axis < linksFor(joint); ++axis, ++link) {
        // The two inner rings of a gimbal weigh next to nothing.
        const bool isRing = axis + 1 < linksFor(joint);
        const Pose frame = isRing ? joint.childFrame : child.frame;
        const double mass = child.mass * (isRing ? 0.001 : 1);
        const btVector3 inertia = toBullet(child.inertia * (isRing ? 0.01 : 1));
        const glm::dquat toLink = glm::conjugate(frame.rotation);
        const btQuaternion turn = toBullet(Pose{glm::dvec3(0), toLink * parent.frame.rotation}).getRotation();
        const btVector3 direction = toBullet(toLink * glm::mat3_cast(joint.childFrame.rotation)[axis]);
        const btVector3 toPivot = toBullet((parent.frame.inverse() * Pose{pivot}).position);
        const btVector3 fromPivot = toBullet(toLink * (frame.position - pivot));

        if (joint.articulated == Articulated::Fixed) {
            multibody.setupFixed(link, mass, inertia, parent.link, turn, toPivot, fromPivot, false);
        } else if (joint.articulated == Articulated::Slider) {
            multibody.setupPrismatic(link, mass, inertia, parent.link, turn, direction, toPivot, fromPivot, false);
            m_axes.push_back({&multibody, link, &joint, joint.slide[0], 0.5});
        } else if (joint.articulated == Articulated::Hinge || isGimbal(joint)) {
            multibody.setupRevolute(link, mass, inertia, parent.link, turn, direction, toPivot, fromPivot, false);
            m_axes.push_back({&multibody, link, &joint, joint.turn.at(axis), 3});
        } else {
            multibody.setupSpherical(link, mass, inertia, parent.link, turn, toPivot, fromPivot, false);
        }
        parent = {link, frame};
    }
    return parent;
}

void Articulations::add(const Chain& chain, const Prefab& scene, const std::vector<Mover*>& moverOfBody,
                        btMultiBodyDynamicsWorld& world)
{
    int linkCount = 0;
    for (const Joint* joint : chain.joints)
        linkCount += linksFor(*joint);
    Mover* base = chain.base ? moverOfBody[*chain.base] : nullptr;
    const BodyCollider root =
        base ? base->collider : BodyCollider{{nullptr, {chain.joints.front()->childFrame.position}}};
    btMultiBody& multibody = *m_multibodies.emplace_back(
        std::make_unique<btMultiBody>(linkCount, root.mass, toBullet(root.inertia), !base, true));
    multibody.setBaseWorldTransform(toBullet(root.frame));
    multibody.setLinearDamping(0);
    multibody.setAngularDamping(0);
    multibody.setHasSelfCollision(true);
    multibody.setSleepThreshold(sleepSpeed * sleepSpeed);
    multibody.setSleepTimeout(secondsToSleep);
    multibody.setMaxAppliedImpulse(BT_LARGE_FLOAT);
    if (base)
        attachCollider(*base, multibody, -1);

    const std::size_t firstAxis = m_axes.size();
    int nextLink = 0;
    for (const Joint* joint : chain.joints) {
        const Mover* parent = joint->parent ? moverOfBody[*joint->parent] : nullptr;
        const bool isOnLink = parent && parent->multibody == &multibody;
        Mover& child = *moverOfBody[joint->child];
        const Attachment made = addLink(
            multibody, *joint, isOnLink ? Attachment{parent->link, parent->collider.frame} : Attachment{-1, root.frame},
            nextLink, child.collider);
        attachCollider(child, multibody, made.link);
        nextLink = made.link + 1;
    }
    multibody.finalizeMultiDof();

    if (base) {
        multibody.setBaseVel(toBullet(scene.bodies[base->body].velocity + base->velocity));
        multibody.setBaseOmega(toBullet(scene.bodies[base->body].spin + base->spin));
    }
    for (const Joint* joint : chain.joints)
        setStartVelocity(multibody, *joint, moverOfBody[joint->child]->link, moverOfBody[joint->child]->collider.frame);
    world.addMultiBody(&multibody);
    for (std::size_t axis = firstAxis; axis < m_axes.size(); ++axis)
        addConstraints(m_axes[axis], world);
}

void Articulations::addConstraints(Axis& axis, btMultiBodyDynamicsWorld& world)
{
    if (!axis.range.isFree()) {
        axis.limit = std::make_unique<btMultiBodyJointLimitConstraint>(
            axis.multibody, axis.link, std::clamp(axis.range.low, -1e9, 0.0), std::clamp(axis.range.high, 0.0, 1e9));
        axis.limit->setMaxAppliedImpulse(BT_LARGE_FLOAT);
        world.addMultiBodyConstraint(axis.limit.get());
    }
    if (axis.joint->damping > 0 || axis.joint->friction > 0) {
        axis.brake = std::make_unique<btMultiBodyJointMotor>(axis.multibody, axis.link, 0, 0);
        world.addMultiBodyConstraint(axis.brake.get());
    }
}

void Articulations::prepareStep(double seconds)
{
    for (const Axis& axis : m_axes) {
        if (axis.limit) {
            axis.limit->setLowerBound(
                std::min(axis.limit->getLowerBound() + axis.easing * seconds, std::max(axis.range.low, -1e9)));
            axis.limit->setUpperBound(
                std::max(axis.limit->getUpperBound() - axis.easing * seconds, std::min(axis.range.high, 1e9)));
        }
        // A motor that aims at standing still can only slow the joint; a damping force could overshoot and blow up.
        if (axis.brake)
            axis.brake->setMaxAppliedImpulse(
                (axis.joint->friction + axis.joint->damping * std::abs(axis.multibody->getJointVel(axis.link))) *
                seconds);
    }
}

} // namespace pfb
