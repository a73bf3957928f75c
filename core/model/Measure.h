#pragma once

#include "core/model/Prefab.h"

namespace pfb {

/// Tight world bounds of an object's own mesh or shape; empty if it has neither. Visits every vertex.
Bounds tightBounds(const Prefab& prefab, const Object& object);

/// World bounds that hold an object's mesh and shape, or else its position. Takes constant time.
Bounds roughBounds(const Prefab& prefab, const Object& object);

Bounds roughBounds(const Shape& shape);

/// Rough bounds of all meshes and shapes; of all positions when there are none.
Bounds contentBounds(const Prefab& prefab);

struct Totals {
    std::size_t objects = 0; ///< Without the ignored ones.
    std::size_t ignored = 0;
    std::size_t triangles = 0; ///< As drawn: every instance counts.
    std::size_t distinctMeshes = 0;
    std::size_t materials = 0; ///< Those with a name that some object uses.
    std::size_t shapes = 0;
    std::size_t dynamicBodies = 0;
};

Totals totalsOf(const Prefab& prefab);

} // namespace pfb
