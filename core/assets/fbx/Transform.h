#pragma once

#include "core/assets/fbx/Document.h"

namespace pfb::fbx {

/// How a node takes on its parent's scale. The values are those of FBX's InheritType.
enum class InheritType {
    ScaleAlongOwnAxes = 0, ///< "RrSs": the parent's scale applies along the child's axes, so nothing shears.
    Matrix = 1,            ///< "RSrs": a plain product of matrices.
    SkipParentScale = 2,   ///< "Rrs": Maya's segment scale compensation.
};

/// The settings that place a model within its parent. Angles are in degrees.
struct Transform {
    glm::dvec3 translation{0};
    glm::dvec3 rotation{0};
    glm::dvec3 scale{1};
    glm::dvec3 preRotation{0};
    glm::dvec3 postRotation{0};
    glm::dvec3 rotationOffset{0};
    glm::dvec3 rotationPivot{0};
    glm::dvec3 scalingOffset{0};
    glm::dvec3 scalingPivot{0};
    glm::dvec3 geometricTranslation{0};
    glm::dvec3 geometricRotation{0};
    glm::dvec3 geometricScale{1};
    int rotationOrder = 0;
    bool isRotationActive = false;
    bool isRotationForLimitsOnly = false;
    InheritType inheritType = InheritType::ScaleAlongOwnAxes;

    /// Takes a setting if it is one of these.
    void set(const Setting& setting);

    glm::dmat4 local() const;
    /// Moves the mesh, but not the node or its children.
    glm::dmat4 geometric() const;
};

/// What a node hands down to its children.
struct Inheritance {
    glm::dmat4 world{1};
    glm::dmat4 unscaledWorld{1}; ///< `world` without `scale`.
    glm::dvec3 scale{1};
    glm::dvec3 scaleFromAbove{1}; ///< The share of `scale` that is not the node's own.
};

Inheritance inherit(const Inheritance& parent, const Transform& child);

} // namespace pfb::fbx
