#include "core/model/Shape.h"

namespace pfb {

std::string_view solidName(const Solid& solid)
{
    return std::visit(Overloaded{
                          [](const Box&) { return "box"; },
                          [](const Sphere&) { return "sphere"; },
                          [](const Capsule&) { return "capsule"; },
                          [](const Cylinder&) { return "cylinder"; },
                          [](const Plane&) { return "plane"; },
                          [](const Hull&) { return "hull"; },
                          [](const TriangleMesh&) { return "triangles"; },
                      },
                      solid);
}

glm::dvec3 solidSize(const Solid& solid)
{
    return std::visit(Overloaded{
                          [](const Box& box) { return box.size; },
                          [](const Sphere& sphere) { return glm::dvec3(2 * sphere.radius); },
                          [](const Capsule& c) { return glm::dvec3(2 * c.radius, c.length, 2 * c.radius); },
                          [](const Cylinder& c) { return glm::dvec3(2 * c.radius, c.length, 2 * c.radius); },
                          [](const Plane&) { return glm::dvec3(0); },
                          [](const auto& meshed) { return meshed.mesh->bounds.size(); },
                      },
                      solid);
}

SharedMesh meshOf(const Solid& solid)
{
    return std::visit(Overloaded{
                          [](const Hull& hull) { return hull.mesh; },
                          [](const TriangleMesh& triangles) { return triangles.mesh; },
                          [](const auto&) { return SharedMesh(); },
                      },
                      solid);
}

Bounds solidBounds(const Solid& solid, const Pose& pose)
{
    const auto around = [&](const glm::dvec3& reach) {
        Bounds bounds;
        bounds.add(pose.position - reach);
        bounds.add(pose.position + reach);
        return bounds;
    };
    const glm::dvec3 axis = glm::abs(pose.rotation * glm::dvec3(0, 1, 0));
    return std::visit(
        Overloaded{
            [&](const Box& box) { return Bounds{-box.size / 2.0, box.size / 2.0}.transformed(pose.matrix()); },
            [&](const Sphere& sphere) { return around(glm::dvec3(sphere.radius)); },
            [&](const Capsule& c) { return around(axis * (c.length / 2 - c.radius) + c.radius); },
            [&](const Cylinder& c) {
                const glm::dvec3 rim = glm::sqrt(glm::max(1.0 - axis * axis, 0.0));
                return around(axis * (c.length / 2) + rim * c.radius);
            },
            [](const Plane&) { return Bounds{}; },
            [&](const auto& meshed) { return meshed.mesh->boundsUnder(pose.matrix()); },
        },
        solid);
}

double depthInside(const Solid& solid, const glm::dvec3& point)
{
    // From the room that is left along each of three perpendicular directions.
    const auto depthWithin = [](const glm::dvec3& room) {
        return smallest(room) >= 0 ? smallest(room) : -glm::length(glm::min(room, 0.0));
    };
    const double fromAxis = std::hypot(point.x, point.z);
    return std::visit(
        Overloaded{
            [&](const Box& box) { return depthWithin(box.size / 2.0 - glm::abs(point)); },
            [&](const Sphere& sphere) { return sphere.radius - glm::length(point); },
            [&](const Capsule& c) {
                return c.radius - std::hypot(fromAxis, std::max(0.0, std::abs(point.y) + c.radius - c.length / 2));
            },
            [&](const Cylinder& c) {
                return depthWithin({c.radius - fromAxis, c.length / 2 - std::abs(point.y), c.length});
            },
            [&](const Plane&) { return -point.y; },
            [](const TriangleMesh&) { return 0.0; },
            [&](const Hull& hull) {
                double depth = std::numeric_limits<double>::infinity();
                hull.mesh->forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
                    depth = std::min(depth, glm::dot(a - point, glm::normalize(glm::cross(b - a, c - a))));
                });
                return depth;
            },
        },
        solid);
}

} // namespace pfb
