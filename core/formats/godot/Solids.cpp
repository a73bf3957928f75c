#include "core/formats/godot/Solids.h"

#include "core/formats/godot/geometry/Brush.h"
#include "core/model/Fingerprint.h"
#include "core/model/Primitives.h"
#include "core/physics/ConvexHull.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <numeric>
#include <ranges>

namespace pfb::godot {

namespace {

/// Of a scale, the share that is only rounding, or too little to matter.
constexpr double scaleSlack = 0.005;

float coordinateOf(double number)
{
    return std::abs(number) < 1e30 ? static_cast<float>(number) : std::numeric_limits<float>::quiet_NaN();
}

/// Each three points are a triangle that winds clockwise.
SharedMesh meshOfPoints(std::span<const double> numbers)
{
    MeshPart part;
    for (std::size_t at = 0; at + 2 < numbers.size(); at += 3)
        part.vertices.push_back(
            {{coordinateOf(numbers[at]), coordinateOf(numbers[at + 1]), coordinateOf(numbers[at + 2])}});
    for (std::uint32_t first = 0; first + 2 < part.vertices.size(); first += 3)
        part.indices.append_range(std::array{first, first + 2, first + 1});
    return sharedMesh(std::move(part));
}

std::optional<Placed> meshSolidOf(const Resource& shape, bool isHull, bool isGodot3)
{
    const SharedMesh mesh = shape.mesh ? shape.mesh : meshOfPoints(shape[isHull ? "points" : "data"].numbers());
    if (mesh->triangleCount() == 0)
        return std::nullopt;
    if (isHull && mesh->isFinite)
        return Placed{convexHull(*mesh)};
    return Placed{TriangleMesh{.mesh = mesh, .isOneSided = !isGodot3 && !shape["backface_collision"].flag(false)}};
}

std::optional<Placed> heightMapOf(const Resource& shape)
{
    const std::int64_t columns = shape["map_width"].integer(2);
    const std::int64_t rows = shape["map_depth"].integer(2);
    const std::span<const double> given = shape["map_data"].numbers();
    const auto count = static_cast<double>(columns) * static_cast<double>(rows);
    if (columns < 2 || rows < 2 || count > static_cast<double>(std::max<std::size_t>(given.size(), 4)))
        return std::nullopt;
    std::vector<float> heights(std::from_range, given | std::views::transform(coordinateOf));
    heights.resize(columns * rows);
    return Placed{heightField(heights, static_cast<std::uint32_t>(columns), glm::dvec3(1)),
                  Pose{-glm::dvec3(columns - 1, 0, rows - 1) / 2.0}};
}

std::optional<Placed> solidOf(const Resource& shape)
{
    const bool isGodot3 = !shape.type.ends_with("3D") || (shape.mesh && shape.isFromGodot3);
    const std::string_view type = std::string_view(shape.type).substr(0, shape.type.find("Shape"));
    const double radius = std::abs(shape["radius"].number(isGodot3 ? 1 : 0.5));
    const glm::dquat alongZ = turnBetween(worldUp, {0, 0, 1});
    if (type == "Box")
        return Placed{
            Box{glm::abs(shape["size"].vector(2.0 * shape["extents"].vector(glm::dvec3(isGodot3 ? 1 : 0.5))))}};
    if (type == "Sphere")
        return Placed{Sphere{radius}};
    if (type == "Cylinder")
        return Placed{Cylinder{radius, std::abs(shape["height"].number(2))}};
    if (type == "Capsule" && isGodot3)
        return Placed{Capsule{radius, std::abs(shape["height"].number(1)) + 2 * radius}, {{}, alongZ}};
    if (type == "Capsule")
        return Placed{Capsule{radius, std::max(shape["height"].number(2), 2 * radius)}};
    if (type == "ConvexPolygon" || type == "ConcavePolygon")
        return meshSolidOf(shape, type == "ConvexPolygon", isGodot3);
    if (type == "HeightMap")
        return heightMapOf(shape);
    if (type == "SeparationRay" || type == "Ray") {
        constexpr double rayRadius = 0.01; // m
        const double length = std::max(shape["length"].number(1), 2 * rayRadius);
        return Placed{Capsule{rayRadius, length}, {{0, 0, length / 2}, alongZ}};
    }
    if (type != "WorldBoundary" && type != "Plane")
        return std::nullopt;
    const glm::dvec3 normal = glm::normalize(shape["plane"].vector(worldUp));
    const double distance = shape["plane"].numbers().size() == 4 ? shape["plane"].numbers()[3] : 0;
    return isFinite(normal) ? std::optional(Placed{Plane(), {normal * distance, turnBetween(worldUp, normal)}})
                            : std::nullopt;
}

bool isNear(double a, double b)
{
    return std::abs(a - b) <= scaleSlack * std::max(a, b);
}

/// Nothing if the result is not a solid of the same kind.
std::optional<Solid> scaledSolid(const Solid& solid, const glm::dvec3& scale)
{
    const auto ifRound = [&](bool isRound, const Solid& result) {
        return isRound ? std::optional(result) : std::nullopt;
    };
    const bool isEven = isNear(smallest(scale), largest(scale));
    return solid.visit(Overloaded{
        [&](const Box& box) { return ifRound(true, Box{box.size * scale}); },
        [&](const Plane& plane) { return ifRound(true, plane); },
        [&](const Sphere& ball) { return ifRound(isEven, Sphere{ball.radius * scale.x}); },
        [&](const Capsule& pill) { return ifRound(isEven, Capsule{pill.radius * scale.x, pill.length * scale.x}); },
        [&](const Cylinder& drum) {
            return ifRound(isNear(scale.x, scale.z), Cylinder{drum.radius * scale.x, drum.length * scale.y});
        },
        [&](auto meshed) {
            meshed.scale = scale;
            return ifRound(true, meshed);
        }});
}

Mesh tessellated(const Solid& solid, const glm::dmat3& stretch)
{
    const glm::dvec3 size = solidSize(solid);
    if (std::holds_alternative<Sphere>(solid) || std::holds_alternative<Capsule>(solid))
        return sharedMesh(capsulePart(size.x / 2, size.y))->transformed(stretch);
    return sharedMesh(std::holds_alternative<Box>(solid) ? unitBox() : lathe(cylinderProfile()))
        ->transformed(glm::scale(glm::dmat4(stretch), size));
}

} // namespace

bool isUniform(const glm::dmat3& basis)
{
    const glm::dvec3 lengths(glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[2]));
    return isNear(smallest(lengths), largest(lengths));
}

const std::optional<Placed>& Solids::shapeOf(const Value& shape)
{
    const Resource* resource = m_library.resourceOf(shape);
    const auto [entry, isNew] = m_shapes.try_emplace(resource);
    if (isNew && resource)
        entry->second = solidOf(*resource);
    return entry->second;
}

std::vector<Placed> Solids::polygonOf(const Node& node)
{
    Outline outline;
    for (const auto pair : node["polygon"].numbers() | std::views::chunk(2))
        outline.emplace_back(pair.front(), pair.back());
    const double half = node["depth"].number(1) / 2;
    std::vector<Placed> hulls;
    for (const Outline& triangle : triangulate(outline))
        if (const SharedMesh prism = drawnOf(extruded(triangle, -half, half), false).mesh)
            hulls.push_back({convexHull(*prism)});
    return hulls;
}

Placed Solids::transformed(const Placed& placed, const glm::dmat4& matrix)
{
    const glm::dmat4 whole = matrix * placed.pose.matrix();
    if (!isFinite(whole))
        return {placed.solid, Pose{whole[3]}};
    const auto [pose, scale] = decompose(whole);
    const glm::dmat3 stretch = glm::transpose(glm::mat3_cast(pose.rotation)) * glm::dmat3(whole);
    const SharedMesh mesh = pfb::meshOf(placed.solid);
    const bool isSquare = std::ranges::all_of(std::views::iota(0, 3), [&](int axis) {
        return std::abs(stretch[axis][axis]) >= (1 - 1e-6) * glm::length(stretch[axis]);
    });
    if (std::holds_alternative<Plane>(placed.solid) || (isSquare && (!mesh || smallest(scale) > 0)))
        if (const std::optional<Solid> solid = scaledSolid(placed.solid, glm::abs(scale)))
            return {*solid, pose};
    if (!mesh)
        return {convexHull(tessellated(placed.solid, stretch)), pose};

    SharedMesh& stretched = m_stretched[{mesh, Fingerprint().add(glm::dmat4(stretch), 1e-6).value()}];
    if (!stretched)
        stretched = std::make_shared<const Mesh>(mesh->transformed(stretch));
    if (std::holds_alternative<Hull>(placed.solid))
        return {Hull{stretched}, pose};
    return {TriangleMesh{.mesh = stretched, .isOneSided = isOneSided(placed.solid)}, pose};
}

} // namespace pfb::godot
