#include "core/formats/godot/geometry/Surfaces.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace pfb::godot {

namespace {

constexpr int drawnSides = 32;
constexpr int drawnRings = 16;

Drawn flatMesh(const Resource& mesh)
{
    const bool isQuad = mesh.type == "QuadMesh";
    const glm::dvec3 size = mesh["size"].vector(glm::dvec3(isQuad ? 1 : 2));
    // The axes along its width and its height, when it faces X, Y and Z.
    constexpr std::array<std::array<glm::dvec3, 2>, 3> axes{
        {{{{0, 0, -1}, {0, 1, 0}}}, {{{1, 0, 0}, {0, 0, -1}}}, {{{1, 0, 0}, {0, 1, 0}}}}};
    const auto& [across, up] = axes.at(std::clamp<std::int64_t>(mesh["orientation"].integer(isQuad ? 2 : 1), 0, 2));
    const auto corner = [&](double x, double y) {
        return mesh["center_offset"].vector({}) + across * (x * size.x) + up * (y * size.y);
    };
    Face face{{corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)}};
    if (mesh["flip_faces"].flag(false))
        std::ranges::reverse(face.corners);
    return drawnOf({face}, false, across * size.x + up * size.y);
}

std::optional<Brush> solidMesh(const Resource& mesh, bool isGodot3)
{
    const double unit = isGodot3 ? 2 : 1;
    const double radius = mesh["radius"].number(unit / 2);
    const int sides = sidesOf(mesh["radial_segments"], drawnSides, drawnSides);
    if (mesh.type == "BoxMesh" || mesh.type == "CubeMesh")
        return boxBrush(mesh["size"].vector(glm::dvec3(mesh.type == "CubeMesh" ? 2 : 1)));
    if (mesh.type == "PrismMesh") {
        const glm::dvec3 half = mesh["size"].vector(glm::dvec3(unit)) / 2.0;
        const double ridge = half.x * (2 * mesh["left_to_right"].number(0.5) - 1);
        return extruded({{-half.x, -half.y}, {half.x, -half.y}, {ridge, half.y}}, -half.z, half.z);
    }
    if (mesh.type == "CylinderMesh")
        return transformed(cylinderBrush(mesh["bottom_radius"].number(unit / 2), mesh["top_radius"].number(unit / 2),
                                         mesh["height"].number(2), sides),
                           glm::rotate(glm::dmat4(1), -glm::half_pi<double>(), worldUp));
    if (mesh.type == "TorusMesh")
        return torusBrush(mesh["inner_radius"].number(0.5), mesh["outer_radius"].number(1),
                          sidesOf(mesh["rings"], drawnSides, drawnSides),
                          sidesOf(mesh["ring_segments"], drawnRings, drawnRings));
    if (mesh.type == "SphereMesh") {
        const bool isHalf = mesh["is_hemisphere"].flag(false);
        Brush ball = roundBrush({radius, mesh["height"].number(unit) / (isHalf ? 1 : 2)}, 0, sides, drawnRings);
        for (Face& face : ball)
            for (glm::dvec3& corner : face.corners)
                corner.y = isHalf ? std::max(corner.y, 0.0) : corner.y;
        return ball;
    }
    if (mesh.type != "CapsuleMesh")
        return std::nullopt;
    const double shaft = mesh["mid_height"].number(isGodot3 ? 1 : std::max(mesh["height"].number(2) - 2 * radius, 0.0));
    return transformed(roundBrush({radius, radius}, shaft, sides, drawnRings),
                       glm::rotate(glm::dmat4(1), isGodot3 ? glm::half_pi<double>() : 0, {1, 0, 0}));
}

} // namespace

int sidesOf(const Value& count, int fallback, int most)
{
    return static_cast<int>(std::clamp<std::int64_t>(count.integer(fallback), 3, most));
}

std::optional<Drawn> primitiveOf(const Resource& mesh, bool isGodot3)
{
    if (mesh.type == "PlaneMesh" || mesh.type == "QuadMesh")
        return flatMesh(mesh);
    return solidMesh(mesh, isGodot3).transform([&](Brush&& brush) {
        Bounds bounds;
        for (Face& face : brush) {
            bounds.add(face.corners.front());
            if (mesh["flip_faces"].flag(false))
                std::ranges::reverse(face.corners);
        }
        return drawnOf(brush, true, bounds.size());
    });
}

} // namespace pfb::godot
