#pragma once

#include "core/physics/Engine.h"
#include "core/physics/Mover.h"

#include <BulletDynamics/Featherstone/btMultiBodyConstraint.h>

namespace pfb {

/// Builds the constraints for joints that are no part of an articulation.
class Springs {
public:
    /// `parent` is null for the world. Returns false for a joint that Bullet cannot put on a link.
    bool add(const Joint& joint, const Mover* parent, const Mover& child, double stepSeconds, Engine& engine);

private:
    bool addOnLink(const Joint& joint, const Mover* parent, const Mover& child, Engine& engine);

    btRigidBody m_world{0, nullptr, nullptr};
    std::vector<std::unique_ptr<btTypedConstraint>> m_constraints;
    std::vector<std::unique_ptr<btMultiBodyConstraint>> m_linkConstraints;
};

} // namespace pfb
