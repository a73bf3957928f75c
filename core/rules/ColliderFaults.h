#pragma once

#include "core/collision/CollisionScene.h"
#include "core/model/Finding.h"

namespace pfb {

/// Something wrong with a collider as a whole, from which holes and false walls follow.
struct ColliderFault {
    Finding finding;
    std::vector<ObjectId> affected; ///< The mesh, and the objects of its bodies.
};

/// Collision that is of the wrong size for its mesh, or lies away from it.
std::vector<ColliderFault> misfitColliders(const Prefab& prefab);

/// One-sided collision that faces the wrong way.
std::vector<ColliderFault> flippedColliders(const CollisionScene& scene);

inline std::vector<ColliderFault> colliderFaults(const CollisionScene& scene)
{
    std::vector<ColliderFault> faults = misfitColliders(scene.prefab());
    faults.append_range(flippedColliders(scene));
    return faults;
}

} // namespace pfb
