#include "core/physics/Mover.h"

#include <BulletDynamics/Featherstone/btMultiBody.h>

namespace pfb {

bool Mover::isAwake() const
{
    return !isRemoved && (multibody ? multibody->isAwake() : object->isActive());
}

} // namespace pfb
