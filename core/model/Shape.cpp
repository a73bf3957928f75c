#include "core/model/Shape.h"

#include <algorithm>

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
                          [](const HeightField&) { return "heightfield"; },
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
                          [](const auto& meshed) { return meshed.mesh->bounds.size() * meshed.scale; },
                      },
                      solid);
}

SharedMesh meshOf(const Solid& solid)
{
    return std::visit(Overloaded{[](const auto& meshed) -> decltype(meshed.mesh) { return meshed.mesh; },
                                 [](const auto&...) { return SharedMesh(); }},
                      solid);
}

glm::dvec3 meshScaleOf(const Solid& solid)
{
    return std::visit(Overloaded{[](const auto& meshed) -> decltype(meshed.scale) { return meshed.scale; },
                                 [](const auto&...) { return glm::dvec3(1); }},
                      solid);
}

SharedMesh scaledMeshOf(const Solid& solid)
{
    const glm::dvec3 scale = meshScaleOf(solid);
    return scale == glm::dvec3(1)
               ? meshOf(solid)
               : std::make_shared<const Mesh>(meshOf(solid)->transformed(glm::scale(glm::dmat4(1), scale)));
}

HeightField heightField(std::span<const float> heights, std::uint32_t columns, const glm::dvec3& scale)
{
    MeshPart part;
    const float someHeight = std::ranges::fold_left(heights, NAN, [](float a, float b) { return std::fmin(a, b); });
    for (std::uint32_t i = 0; i < heights.size(); ++i) {
        part.vertices.push_back({{i % columns, std::isnan(heights[i]) ? someHeight : heights[i], i / columns}});
        if (i % columns > 0 && i > columns &&
            !std::isnan(heights[i] + heights[i - 1] + heights[i - columns] + heights[i - columns - 1]))
            part.indices.insert(part.indices.end(), {i - columns - 1, i - 1, i - columns, i - columns, i - 1, i});
    }
    return {sharedMesh(std::move(part)), scale};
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
            [&](const auto& meshed) { return meshed.mesh->boundsUnder(glm::scale(pose.matrix(), meshed.scale)); },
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
            [](const HeightField&) { return 0.0; },
            [&](const Hull& hull) {
                double depth = std::numeric_limits<double>::infinity();
                hull.mesh->forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
                    depth = std::min(
                        depth, glm::dot(a * hull.scale - point, glm::normalize(glm::cross(b - a, c - a) / hull.scale)));
                });
                return depth;
            },
        },
        solid);
}

} // namespace pfb
