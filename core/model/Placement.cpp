#include "core/model/Placement.h"

#include "core/model/Text.h"

namespace pfb {
namespace {

glm::dvec4 components(const glm::dquat& q)
{
    return {q.x, q.y, q.z, q.w};
}

/// Dividing by the largest component first keeps very small and very large quaternions from over- or underflowing.
glm::dquat unitRotation(const glm::dquat& rotation)
{
    const glm::dvec4 sizes = glm::abs(components(rotation));
    return glm::normalize(rotation / std::max(largest(sizes), sizes.w));
}

void scaleSolid(Solid& solid, double s)
{
    std::visit(Overloaded{
                   [&](Box& box) { box.size *= s; },
                   [&](Sphere& sphere) { sphere.radius *= s; },
                   [&](Capsule& capsule) { capsule = {capsule.radius * s, capsule.length * s}; },
                   [&](Cylinder& cylinder) { cylinder = {cylinder.radius * s, cylinder.length * s}; },
                   [](Plane&) {},
                   [&](auto& meshed) { meshed.scale *= s; },
               },
               solid);
}

} // namespace

Result<void> validate(const Placement& placement)
{
    const glm::dvec4 q = components(placement.rotation);
    const glm::dvec3& t = placement.translation;
    if (!std::isfinite(placement.scale) || placement.scale <= 0)
        return failure({}, formatted("the scale must be positive and finite, not {}", placement.scale));
    if (!isFinite(glm::dvec3(q)) || !std::isfinite(q.w) || q == glm::dvec4(0))
        return failure({},
                       formatted("the rotation must be a finite quaternion X,Y,Z,W other than zero, not {},{},{},{}",
                                 q.x, q.y, q.z, q.w));
    if (!isFinite(t))
        return failure({}, formatted("the translation must be finite, not {},{},{}", t.x, t.y, t.z));
    return {};
}

Result<Prefab> place(Prefab prefab, const Placement& placement)
{
    if (const Result<void> valid = validate(placement); !valid)
        return std::unexpected(valid.error());
    if (placement == Placement{})
        return prefab;

    const double s = placement.scale;
    const Pose pose{placement.translation, unitRotation(placement.rotation)};
    const glm::dmat4 matrix = glm::scale(pose.matrix(), glm::dvec3(s));
    const glm::dmat3 turn = glm::mat3_cast(pose.rotation);

    const std::string prefix = placement.name.empty() ? "" : placement.name + '/';
    for (Object& object : prefab.objects) {
        object.world = matrix * object.world;
        if (object.light)
            object.light->direction = turn * object.light->direction;
        if (object.camera)
            object.camera->direction = turn * object.camera->direction;
        object.path.insert(0, prefix);
    }
    prefab.pathPrefix.insert(0, prefix);
    if (!placement.useSceneSettings)
        prefab.settings = {};
    const auto placed = [&](const Pose& frame) { return pose * Pose{frame.position * s, frame.rotation}; };
    for (Shape& shape : prefab.shapes) {
        shape.pose = placed(shape.pose);
        scaleSolid(shape.solid, s);
    }
    for (Body& body : prefab.bodies)
        body.mass =
            MassProperties{body.mass.mass * std::pow(s, 3), body.mass.centre * s, body.mass.inertia * std::pow(s, 5)}
                .moved(pose);
    for (Joint& joint : prefab.joints) {
        joint.parentFrame = placed(joint.parentFrame);
        joint.childFrame = placed(joint.childFrame);
        for (Range& range : joint.slide)
            range = {range.low * s, range.high * s};
    }
    return prefab;
}

} // namespace pfb
