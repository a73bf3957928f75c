#include "core/formats/godot/geometry/Brush.h"

#include "core/model/Text.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <map>
#include <ranges>

namespace pfb::godot {

namespace {

double turnAt(const glm::dvec2& before, const glm::dvec2& corner, const glm::dvec2& after)
{
    return (corner.x - before.x) * (after.y - corner.y) - (corner.y - before.y) * (after.x - corner.x);
}

Outline counterClockwise(Outline outline)
{
    double area = 0;
    for (std::size_t index = 2; index < outline.size(); ++index)
        area += turnAt(outline[0], outline[index - 1], outline[index]);
    if (area < 0)
        std::ranges::reverse(outline);
    return outline;
}

void turnInsideOut(Brush& brush)
{
    for (Face& face : brush)
        std::ranges::reverse(face.corners);
}

void smoothShallowEdges(MeshPart& part)
{
    constexpr float shallowest = 0.8F; // The cosine of 37°.
    std::map<std::array<float, 3>, std::vector<glm::vec3>> normals;
    const auto keyOf = [](const Vertex& vertex) {
        const glm::vec3 rounded = glm::round(vertex.position * 1e4F);
        return std::array{rounded.x, rounded.y, rounded.z};
    };
    for (const Vertex& vertex : part.vertices)
        normals[keyOf(vertex)].push_back(vertex.normal);
    for (Vertex& vertex : part.vertices) {
        glm::vec3 sum = vertex.normal;
        for (const glm::vec3& other : normals[keyOf(vertex)] | std::views::take(64))
            sum += glm::dot(other, vertex.normal) > shallowest ? other : glm::vec3(0);
        vertex.normal = glm::normalize(sum);
    }
}

} // namespace

glm::dvec3 Face::areaVector() const
{
    glm::dvec3 sum(0);
    for (std::size_t index = 2; index < corners.size(); ++index)
        sum += areaVectorOf({corners[0], corners[index - 1], corners[index]});
    return sum;
}

std::vector<Outline> triangulate(Outline outline)
{
    constexpr std::size_t mostCorners = 1000;
    if (outline.size() > mostCorners)
        throw std::length_error(formatted("a polygon has more corners than the limit of {}", integerText(mostCorners)));
    outline = counterClockwise(std::move(outline));
    std::vector<Outline> triangles;
    for (std::size_t at = 0, misses = 0; outline.size() >= 3 && misses < outline.size(); ++at, ++misses) {
        at %= outline.size();
        const Outline ear{outline[(at + outline.size() - 1) % outline.size()], outline[at],
                          outline[(at + 1) % outline.size()]};
        const auto isInside = [&](const glm::dvec2& point) {
            return !std::ranges::contains(ear, point) && turnAt(ear[0], ear[1], point) >= 0 &&
                   turnAt(ear[1], ear[2], point) >= 0 && turnAt(ear[2], ear[0], point) >= 0;
        };
        const double turn = turnAt(ear[0], ear[1], ear[2]);
        if (!(turn == 0 || (turn > 0 && std::ranges::none_of(outline, isInside))))
            continue;
        if (turn > 0)
            triangles.push_back(ear);
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(at));
        misses = -1;
    }
    return triangles;
}

Brush loft(const Outline& outline, std::span<const glm::dmat4> frames, bool isRing)
{
    constexpr std::size_t mostFaces = 2'000'000;
    if (2 * outline.size() * frames.size() > mostFaces)
        throw std::length_error(formatted("a solid has more faces than the limit of {}", integerText(mostFaces)));
    Brush brush;
    const auto at = [&](std::size_t frame, const glm::dvec2& point) {
        return transformPoint(frames[frame % frames.size()], {point, 0});
    };
    const auto add = [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (glm::length(areaVectorOf({a, b, c})) > 1e-14)
            brush.push_back({{a, b, c}});
    };
    const Outline rim = counterClockwise(outline);
    for (std::size_t frame = 0; frame + (isRing ? 0 : 1) < frames.size(); ++frame) {
        for (std::size_t corner = 0; corner < rim.size(); ++corner) {
            const glm::dvec2& next = rim[(corner + 1) % rim.size()];
            add(at(frame, rim[corner]), at(frame, next), at(frame + 1, next));
            add(at(frame, rim[corner]), at(frame + 1, next), at(frame + 1, rim[corner]));
        }
    }
    for (const Outline& cap : isRing || frames.size() < 2 ? std::vector<Outline>() : triangulate(rim)) {
        add(at(0, cap[2]), at(0, cap[1]), at(0, cap[0]));
        add(at(frames.size() - 1, cap[0]), at(frames.size() - 1, cap[1]), at(frames.size() - 1, cap[2]));
    }
    double volume = 0;
    for (const Face& face : brush)
        volume += glm::dot(face.corners[0], face.areaVector());
    if (volume < 0)
        turnInsideOut(brush);
    return brush;
}

Brush extruded(const Outline& outline, double from, double to)
{
    return loft(outline, std::array{Pose{{0, 0, from}}.matrix(), Pose{{0, 0, to}}.matrix()});
}

Brush spun(const Outline& outline, int sides, double degrees)
{
    const bool isRing = degrees >= 360;
    std::vector<glm::dmat4> frames(sides + (isRing ? 0 : 1));
    for (auto&& [side, frame] : frames | std::views::enumerate)
        frame = glm::rotate(glm::dmat4(1), glm::radians(degrees) * static_cast<double>(side) / sides, worldUp);
    return loft(outline, frames, isRing);
}

Brush boxBrush(const glm::dvec3& size)
{
    const glm::dvec3 half = size / 2.0;
    return extruded({{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}}, -half.z, half.z);
}

Brush cylinderBrush(double bottomRadius, double topRadius, double height, int sides)
{
    return spun({{0, -height / 2}, {bottomRadius, -height / 2}, {topRadius, height / 2}, {0, height / 2}}, sides);
}

Brush roundBrush(const glm::dvec2& radii, double shaft, int sides, int rings)
{
    Outline outline;
    for (int ring = 0; ring <= rings; ++ring) {
        const double angle = glm::pi<double>() * ring / rings;
        const glm::dvec2 point = radii * glm::dvec2(ring == rings ? 0 : std::sin(angle), -std::cos(angle));
        if (2 * ring <= rings)
            outline.emplace_back(point.x, point.y - shaft / 2);
        if (2 * ring > rings || (2 * ring == rings && shaft > 0))
            outline.emplace_back(point.x, point.y + shaft / 2);
    }
    return transformed(spun(outline, sides), glm::rotate(glm::dmat4(1), -glm::half_pi<double>(), worldUp));
}

Brush torusBrush(double innerRadius, double outerRadius, int sides, int ringSides)
{
    Outline outline(ringSides);
    for (auto&& [side, point] : outline | std::views::enumerate) {
        const double angle = glm::two_pi<double>() * static_cast<double>(side) / ringSides;
        point = glm::dvec2(std::cos(angle), std::sin(angle)) * (std::abs(outerRadius - innerRadius) / 2) +
                glm::dvec2((innerRadius + outerRadius) / 2, 0);
    }
    return spun(outline, sides);
}

Brush transformed(Brush brush, const glm::dmat4& matrix)
{
    for (Face& face : brush)
        for (glm::dvec3& corner : face.corners)
            corner = transformPoint(matrix, corner);
    if (glm::determinant(glm::dmat3(matrix)) < 0)
        turnInsideOut(brush);
    return brush;
}

Drawn drawnOf(const Brush& brush, bool isSmooth, const glm::dvec3& textureSize)
{
    constexpr double furthest = 1e30; // Within single precision.
    std::map<MaterialId, MeshPart> parts;
    for (const Face& face : brush) {
        const glm::dvec3 normal = glm::normalize(face.areaVector());
        if (!isFinite(normal))
            continue;
        MeshPart& part = parts[face.material];
        const std::uint32_t first = nextId(part.vertices);
        // Weighted, so that rounding does not decide for a face at 45°.
        const int axis = longestAxis(glm::abs(normal) * glm::dvec3(1, 1.013, 1.007));
        for (const glm::dvec3& corner : face.corners) {
            const glm::dvec3 share =
                glm::clamp(corner / glm::max(glm::abs(textureSize), 1e-9) + 0.5, -furthest, furthest);
            part.vertices.push_back({glm::clamp(corner, -furthest, furthest), normal,
                                     glm::dvec2(axis == 0 ? share.z : share.x, axis == 1 ? 1 - share.z : share.y)});
        }
        for (std::uint32_t corner = 2; corner < face.corners.size(); ++corner)
            part.indices.append_range(std::array{first, first + corner - 1, first + corner});
    }
    if (isSmooth)
        std::ranges::for_each(parts | std::views::values, smoothShallowEdges);
    if (parts.empty())
        return {};
    return {std::make_shared<const Mesh>(
                std::vector(std::from_range, parts | std::views::values | std::views::as_rvalue), true),
            {std::from_range, parts | std::views::keys}};
}

Brush brushOf(const Drawn& drawn)
{
    Brush brush;
    for (std::size_t index = 0; drawn.mesh && index < drawn.mesh->triangleCount(); ++index) {
        const glm::dmat3 corners = drawn.mesh->triangle(index);
        brush.push_back({{corners[0], corners[1], corners[2]}, drawn.materials[drawn.mesh->partOf(index)]});
    }
    return brush;
}

} // namespace pfb::godot
