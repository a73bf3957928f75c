#include "core/model/Fingerprint.h"
#include "core/model/Text.h"
#include "core/rules/Checks.h"

#include <unordered_map>

namespace pfb {
namespace {

constexpr double leastSize = 0.0001; // m

/// Equal for shapes that fill the same space, however their axes are named: the bounds as seen straight on and askew.
std::uint64_t fingerprintOf(const Prefab& prefab, const Shape& shape)
{
    static const glm::dquat askew(glm::dvec3(0.3, 0.7, 1.1));
    constexpr double step = 0.0005; // m
    Fingerprint print;
    print.add(shape.solid.index()).add(roleName(prefab.bodies[*shape.body].role)).add(shape.layer).add(shape.isTrigger);
    for (const Pose& pose : {shape.pose, Pose{glm::dvec3(0), askew * shape.pose.rotation}}) {
        const Bounds bounds = solidBounds(shape.solid, pose);
        print.add(bounds.min, step).add(bounds.max, step);
    }
    return print.value();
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
    std::unordered_map<std::uint64_t, const Shape*> firstThere;
    for (const Shape& shape : prefab.shapes) {
        if (!shape.body || !hasVolume(shape.solid))
            continue;
        const auto [first, isNew] = firstThere.try_emplace(fingerprintOf(prefab, shape), &shape);
        // Two sensors on one volume may well trigger different things.
        const bool sharesBody = first->second->body == shape.body;
        // And the cells of a grid may overlap by design.
        const bool isOtherCell =
            sharesBody && first->second->object != shape.object && prefab.objects[shape.object].mesh;
        if (!isNew && (sharesBody || !shape.isTrigger) && !isOtherCell)
            report(findings, rules::shapeDuplicate, shape.object,
                   formatted("The same {} as {} lies at {}.", solidName(shape.solid),
                             prefab.objects[first->second->object].path, pointText(shape.pose.position)),
                   "Delete one of the two, or move the copy to where it was meant to go.");
    }
}

} // namespace pfb
