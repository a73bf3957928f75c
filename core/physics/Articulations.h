#pragma once

#include "core/physics/Mover.h"

#include <BulletDynamics/Featherstone/btMultiBodyDynamicsWorld.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointLimitConstraint.h>
#include <BulletDynamics/Featherstone/btMultiBodyJointMotor.h>

namespace pfb {

/// Links that hang together, parents first. Each joint's child is one link.
struct Chain {
    std::optional<BodyId> base; ///< The link that floats freely; nothing if the chain hangs from the world.
    std::vector<const Joint*> joints;
};

/// The chains that have something to simulate. A link that floats alone is in none.
std::vector<Chain> chainsOf(const Prefab& scene);

/// Builds and tends Bullet's multibodies.
class Articulations {
public:
    /// Gives each of the chain's movers its link and collision object, which the caller adds to the world.
    void add(const Chain& chain, const Prefab& scene, const std::vector<Mover*>& moverOfBody,
             btMultiBodyDynamicsWorld& world);
    void prepareStep(double seconds);

private:
    struct Axis {
        btMultiBody* multibody;
        int link;
        const Joint* joint;
        Range range;
        double easing; ///< Metres or radians a second at which a limit closes in on a joint that starts beyond it.
        std::unique_ptr<btMultiBodyJointLimitConstraint> limit;
        std::unique_ptr<btMultiBodyJointMotor> brake;
    };

    struct Attachment {
        int link;
        Pose frame;
    };

    Attachment addLink(btMultiBody& multibody, const Joint& joint, Attachment parent, int link,
                       const BodyCollider& child);
    void addConstraints(Axis& axis, btMultiBodyDynamicsWorld& world);

    std::vector<std::unique_ptr<btMultiBody>> m_multibodies;
    std::vector<Axis> m_axes;
};

} // namespace pfb
