#include "core/assets/fbx/Transform.h"

#include "core/model/Geometry.h"

#include <glm/gtc/matrix_transform.hpp>

#include <array>

namespace pfb::fbx {

namespace {

constexpr std::array<std::pair<std::string_view, glm::dvec3 Transform::*>, 12> vectorSettings{
    {{"Lcl Translation", &Transform::translation},
     {"Lcl Rotation", &Transform::rotation},
     {"Lcl Scaling", &Transform::scale},
     {"PreRotation", &Transform::preRotation},
     {"PostRotation", &Transform::postRotation},
     {"RotationOffset", &Transform::rotationOffset},
     {"RotationPivot", &Transform::rotationPivot},
     {"ScalingOffset", &Transform::scalingOffset},
     {"ScalingPivot", &Transform::scalingPivot},
     {"GeometricTranslation", &Transform::geometricTranslation},
     {"GeometricRotation", &Transform::geometricRotation},
     {"GeometricScaling", &Transform::geometricScale}}};

/// For each RotationOrder, the axes in the order in which they are turned about.
constexpr std::array<std::array<int, 3>, 6> axisOrders{
    {{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {1, 0, 2}, {2, 0, 1}, {2, 1, 0}}};

glm::dquat turnBy(const glm::dvec3& degrees, int order = 0)
{
    glm::dquat turn(1, 0, 0, 0);
    for (const int axis : axisOrders.at(order))
        if (degrees[axis] != 0)
            turn = glm::angleAxis(glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * turn;
    return turn;
}

/// One of the first `count` numbers; else the first.
int choiceOf(const Setting& setting, int count)
{
    const double number = setting.number();
    return number >= 0 && number < count ? static_cast<int>(number) : 0;
}

glm::dmat4 withoutScale(glm::dmat4 matrix, const glm::dvec3& scale)
{
    for (int axis = 0; axis < 3; ++axis)
        if (scale[axis] != 0)
            matrix[axis] /= scale[axis];
    return matrix;
}

} // namespace

void Transform::set(const Setting& setting)
{
    const std::string_view name = setting.name.bytes;
    for (const auto& [key, member] : vectorSettings)
        if (name == key)
            this->*member = setting.vector();
    if (name == "RotationOrder")
        rotationOrder = choiceOf(setting, axisOrders.size());
    else if (name == "InheritType")
        inheritType = static_cast<InheritType>(choiceOf(setting, 3));
    else if (name == "RotationActive")
        isRotationActive = setting.number() != 0;
    else if (name == "RotationSpaceForLimitOnly")
        isRotationForLimitsOnly = setting.number() != 0;
}

glm::dmat4 Transform::local() const
{
    const glm::dquat turn =
        isRotationActive && !isRotationForLimitsOnly
            ? turnBy(preRotation) * turnBy(rotation, rotationOrder) * glm::conjugate(turnBy(postRotation))
            : turnBy(rotation);
    const glm::dvec3 beforeTurn = scalingOffset + scalingPivot - scale * scalingPivot - rotationPivot;
    return glm::scale(Pose{translation + rotationOffset + rotationPivot + turn * beforeTurn, turn}.matrix(), scale);
}

glm::dmat4 Transform::geometric() const
{
    return glm::scale(Pose{geometricTranslation, turnBy(geometricRotation)}.matrix(), geometricScale);
}

Inheritance inherit(const Inheritance& parent, const Transform& child)
{
    const glm::dmat4 local = child.local();
    glm::dmat4 rigid = withoutScale(local, child.scale);
    if (child.inheritType == InheritType::Matrix)
        return {parent.world * local, parent.world * rigid, child.scale};

    rigid[3] *= glm::dvec4(parent.scale, 1);
    const glm::dvec3 above = child.inheritType == InheritType::ScaleAlongOwnAxes ? parent.scale : parent.scaleFromAbove;
    const glm::dmat4 unscaled = parent.unscaledWorld * rigid;
    return {glm::scale(unscaled, above * child.scale), unscaled, above * child.scale, above};
}

} // namespace pfb::fbx
