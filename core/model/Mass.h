#pragma once

#include "core/model/Shape.h"

namespace pfb {

/// kg/m³; that of water.
constexpr double defaultDensity = 1000;

/// In world space, as the prefab stands.
struct MassProperties {
    double mass = 0; ///< kg
    glm::dvec3 centre{0};
    glm::dmat3 inertia{0}; ///< kg·m², about the centre.

    /// Joins another mass rigidly to this one.
    void add(const MassProperties& other);
    /// As it is after a rigid motion.
    MassProperties moved(const Pose& motion) const;
    /// The same distribution at another total mass.
    MassProperties withMass(double kilograms) const;
};

/// The second moment of mass that an inertia tensor stands for. Unlike that, it scales with the body's axes.
glm::dmat3 spreadOf(const glm::dmat3& inertia);

inline double trace(const glm::dmat3& matrix)
{
    return matrix[0][0] + matrix[1][1] + matrix[2][2];
}

/// Of the volume that a closed mesh holds, in its own frame. Negative if its faces point inwards.
MassProperties enclosedMass(const Mesh& mesh, double density);

MassProperties solidMass(const Solid& solid, const Pose& pose, double density);

} // namespace pfb
