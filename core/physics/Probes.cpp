#include "core/physics/Probes.h"

#include "core/model/Lathe.h"

#include <fmt/format.h>

#include <algorithm>

namespace pfb {
namespace {

constexpr double mostProbes = 100;
constexpr double leastSpacing = 1; // m
constexpr double clearance = 1;    // m above the highest point
constexpr glm::vec3 probeColour{0.9F, 0.75F, 0.1F};

void addBall(Prefab& scene, const std::string& name, const glm::dvec3& position, const Sphere& ball)
{
    static const SharedMesh unitBall = std::make_shared<const Mesh>(std::vector{lathe(arcProfile(-90, 90))});
    const ObjectId object = nextId(scene.objects);
    const ShapeId shape = nextId(scene.shapes);
    const BodyId body = nextId(scene.bodies);
    const Pose pose{position};
    scene.objects.push_back({.node = name,
                             .name = name,
                             .path = name,
                             .kind = Kind::Mesh,
                             .world = glm::scale(pose.matrix(), solidSize(ball)),
                             .mesh = unitBall,
                             .materials = {nextId(scene.materials) - 1},
                             .shape = shape,
                             .body = body});
    scene.shapes.push_back({object, body, ball, pose});
    scene.bodies.push_back({object, Role::Dynamic, {shape}, solidMass(ball, pose, defaultDensity)});
}

} // namespace

std::size_t addProbeRain(Prefab& scene, const Bounds& area)
{
    const glm::dvec3 size = area.size();
    const double spacing =
        std::max({leastSpacing, std::sqrt(size.x * size.z / mostProbes), largest(size) / mostProbes});
    const int columns = std::max(1, static_cast<int>(size.x / spacing));
    const int rows = std::max(1, static_cast<int>(size.z / spacing));
    const Sphere ball{std::clamp(spacing / 10, 0.1, 0.5)};
    const glm::dvec3 top = area.centre() + glm::dvec3(0, size.y / 2 + clearance + ball.radius, 0);

    scene.materials.push_back({"probe", probeColour});
    std::size_t count = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const glm::dvec3 share((column + 0.5) / columns - 0.5, 0, (row + 0.5) / rows - 0.5);
            addBall(scene, fmt::format("(probe {})", ++count), top + share * size, ball);
        }
    }
    return count;
}

} // namespace pfb
