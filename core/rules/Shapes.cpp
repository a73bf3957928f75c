#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <map>

namespace pfb {
namespace {

constexpr double leastSize = 0.0001; // m

/// Equal for shapes that fill the same space, however their axes are named: the bounds as seen straight on and askew.
std::vector<double> signatureOf(const Prefab& prefab, const Shape& shape)
{
    static const glm::dquat askew(glm::dvec3(0.3, 0.7, 1.1));
    constexpr double cellsPerMetre = 2000;
    constexpr double cellShift = 0.137; // Keeps round measures off the cells' borders.
    std::vector values{static_cast<double>(shape.solid.index()), static_cast<double>(prefab.bodies[*shape.body].role)};
    for (const Pose& pose : {shape.pose, Pose{glm::dvec3(0), askew * shape.pose.rotation}}) {
        const Bounds bounds = solidBounds(shape.solid, pose);
        for (const glm::dvec3& corner : {bounds.min, bounds.max})
            for (int axis = 0; axis < 3; ++axis)
                values.push_back(std::round(corner[axis] * cellsPerMetre + cellShift));
    }
    return values;
}

} // namespace

void checkShapeSizes(const Prefab& prefab, Findings& findings)
{
    for (const Shape& shape : prefab.shapes) {
        const glm::dvec3 size = solidSize(shape.solid);
        if (hasVolume(shape.solid) && smallest(size) < leastSize)
            report(findings, rules::shapeWithoutSize, shape.object,
                   formatted("The {} measures {} m, so bodies can pass through it.", solidName(shape.solid),
                             sizeText(size)),
                   "Give it some thickness along every axis, or delete it.");
    }
}

void checkDuplicateShapes(const Prefab& prefab, Findings& findings)
{
    std::map<std::vector<double>, ObjectId> firstThere;
    for (const Shape& shape : prefab.shapes) {
        if (!shape.body || !hasVolume(shape.solid))
            continue;
        const auto [first, isNew] = firstThere.try_emplace(signatureOf(prefab, shape), shape.object);
        // Two sensors on one volume may well trigger different things.
        const auto firstShape = prefab.objects[first->second].shape;
        const bool isOtherSensor = prefab.bodies[*shape.body].role == Role::Sensor && firstShape &&
                                   prefab.shapes[*firstShape].body != shape.body;
        if (!isNew && !isOtherSensor)
            report(findings, rules::shapeDuplicate, shape.object,
                   formatted("The same {} as {} lies at {}.", solidName(shape.solid),
                             prefab.objects[first->second].path, pointText(shape.pose.position)),
                   "Delete one of the two, or move the copy to where it was meant to go.");
    }
}

} // namespace pfb
