#pragma once

#include "core/config/Traits.h"
#include "core/model/Prefab.h"

namespace pfb::rayve {

/// A shape node's transform, with its axes reordered so that Y is the one that capsules and cylinders lie along.
struct ShapeFrame {
    Pose pose;
    glm::dvec3 size{1}; ///< Full extent, in metres.
};

ShapeFrame shapeFrame(const glm::dmat4& world, int lengthAxis);

/// The solid that the engine builds. An uneven sphere or cross-section takes the larger value.
Solid solidFor(Behaviour behaviour, const glm::dvec3& size);

} // namespace pfb::rayve
