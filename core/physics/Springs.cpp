#include "core/physics/Springs.h"

#include <BulletDynamics/Featherstone/btMultiBodyPoint2Point.h>

#include <algorithm>

namespace pfb {
namespace {

/// A spring that swings faster than this many radians in a step cannot be followed, and is made rigid instead.
constexpr double stiffestSwing = 0.3;

Pose frameIn(const Mover* mover, const Pose& frame)
{
    return mover ? mover->collider.frame.inverse() * frame : frame;
}

bool isPoint(const Joint& joint)
{
    return std::ranges::all_of(joint.slide, &Range::isLocked) && std::ranges::all_of(joint.turn, &Range::isFree);
}

bool isSoft(const Joint& joint, const Mover* parent, const Mover& child, bool turning, double stepSeconds)
{
    const auto resistance = [&](const Mover& mover) {
        return turning ? smallest(mover.collider.inertia) : mover.collider.mass;
    };
    const double least = std::min(resistance(child), resistance(parent ? *parent : child));
    return std::sqrt(joint.stiffness / least) * stepSeconds < stiffestSwing;
}

} // namespace

bool Springs::add(const Joint& joint, const Mover* parent, const Mover& child, double stepSeconds, Engine& engine)
{
    if (child.multibody || (parent && parent->multibody)) {
        const bool isStretched = glm::distance(joint.parentFrame.position, joint.childFrame.position) > 0.001;
        return isPoint(joint) && !(isStretched && isSoft(joint, parent, child, false, stepSeconds)) &&
               addOnLink(joint, parent, child, engine);
    }

    auto constraint = std::make_unique<btGeneric6DofSpring2Constraint>(parent ? *parent->rigid : m_world, *child.rigid,
                                                                       toBullet(frameIn(parent, joint.parentFrame)),
                                                                       toBullet(frameIn(&child, joint.childFrame)));
    for (int axis = 0; axis < 6; ++axis) {
        const bool turning = axis >= 3;
        const Range range = turning ? joint.turn.at(axis - 3) : joint.slide.at(axis);
        const bool springs = range.isLocked() && isSoft(joint, parent, child, turning, stepSeconds);
        // Bullet takes a low limit above the high one for none, and measures its angles the other way round.
        const double reach = turning ? glm::pi<double>() - 0.01 : 1e9;
        const Range limits = turning ? Range{-range.high, -range.low} : range;
        if (range.isFree() || springs)
            constraint->setLimit(axis, 1, -1);
        else
            constraint->setLimit(axis, std::max(limits.low, -reach), std::min(limits.high, reach));
        constraint->setParam(BT_CONSTRAINT_STOP_ERP, 0.6, axis);
        if (springs) {
            constraint->enableSpring(axis, true);
            constraint->setEquilibriumPoint(axis, limits.low);
            constraint->setStiffness(axis, joint.stiffness);
            constraint->setDamping(axis, joint.damping);
        }
    }
    engine.world().addConstraint(constraint.get());
    m_constraints.push_back(std::move(constraint));
    return true;
}

bool Springs::addOnLink(const Joint& joint, const Mover* parent, const Mover& child, Engine& engine)
{
    const bool childIsLink = child.multibody != nullptr;
    const Mover* link = childIsLink ? &child : parent;
    const Mover* other = childIsLink ? parent : &child;
    const btVector3 onLink = toBullet(frameIn(link, childIsLink ? joint.childFrame : joint.parentFrame).position);
    const btVector3 onOther = toBullet(frameIn(other, childIsLink ? joint.parentFrame : joint.childFrame).position);
    auto constraint = other && other->multibody
                          ? std::make_unique<btMultiBodyPoint2Point>(link->multibody, link->link, other->multibody,
                                                                     other->link, onLink, onOther)
                          : std::make_unique<btMultiBodyPoint2Point>(link->multibody, link->link,
                                                                     other ? other->rigid : nullptr, onLink, onOther);
    constraint->setMaxAppliedImpulse(BT_LARGE_FLOAT);
    engine.multibodyWorld().addMultiBodyConstraint(constraint.get());
    m_linkConstraints.push_back(std::move(constraint));
    return true;
}

} // namespace pfb
