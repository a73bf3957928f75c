#include "core/model/MeshComparison.h"

#include "core/model/Topology.h"

#include <algorithm>
#include <map>

namespace pfb {
namespace {

using MeshChange = MeshComparison::Change;

/// A little more than single precision loses, as a share of a point's distance from the origin.
constexpr double positionNoise = 2e-6;
constexpr float uvNoise = 1e-4F;
constexpr float normalNoise = 0.02F;

struct NumberedTriangle {
    std::array<std::uint32_t, 3> points; ///< The lowest number first.
    std::array<const Vertex*, 3> corners;
    std::size_t part;

    glm::dmat3 positions() const { return {corners[0]->position, corners[1]->position, corners[2]->position}; }
};

using NumberedTriangles = std::vector<NumberedTriangle>;

bool haveSameBytes(const MeshPart& a, const MeshPart& b)
{
    const auto bytesOf = [](const MeshPart& part) {
        return std::string_view(reinterpret_cast<const char*>(part.vertices.data()),
                                part.vertices.size() * sizeof(Vertex));
    };
    return a.indices == b.indices && bytesOf(a) == bytesOf(b);
}

/// Gives points that lie within the noise of each other one number.
std::vector<std::uint32_t> numberPoints(const std::vector<glm::vec3>& points)
{
    constexpr glm::dvec3 skew(0.5427, 0.7213, 0.4303); // No regular mesh lines up with it.
    std::vector<std::pair<double, std::uint32_t>> order;
    std::vector<float> distances;
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        if (isFinite(glm::dvec3(points[i]))) {
            order.emplace_back(glm::dot(glm::dvec3(points[i]), skew), i);
            distances.push_back(static_cast<float>(largest(glm::abs(points[i]))));
        }
    }
    std::ranges::sort(order);
    // The median, since a stray vertex must not blunt the comparison of the rest.
    const auto median = distances.begin() + std::ssize(distances) / 2;
    std::ranges::nth_element(distances, median);

    std::vector numbers(points.size(), std::numeric_limits<std::uint32_t>::max());
    for (std::size_t at = 0; at < order.size(); ++at) {
        const auto [along, index] = order[at];
        const double noise = positionNoise * (largest(glm::abs(points[index])) + *median);
        numbers[index] = index;
        for (std::size_t other = at; other > 0 && along - order[other - 1].first <= noise && numbers[index] == index;
             --other)
            if (const auto near = order[other - 1].second; glm::distance(points[index], points[near]) <= noise)
                numbers[index] = numbers[near];
    }
    return numbers;
}

void startAtLowest(NumberedTriangle& triangle)
{
    const auto [a, b, c] = triangle.points;
    const std::array turns{std::array{a, b, c}, std::array{b, c, a}, std::array{c, a, b}};
    const auto* lowest = std::ranges::min_element(turns);
    triangle.points = *lowest;
    std::ranges::rotate(triangle.corners, triangle.corners.begin() + (lowest - turns.begin()));
}

NumberedTriangles numberedTriangles(const Mesh& mesh, const WeldedMesh& welded, std::span<const std::uint32_t> numbers)
{
    NumberedTriangles triangles;
    for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
        const auto& [vertices, indices] = mesh.parts[part];
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            NumberedTriangle triangle{.part = part};
            for (std::size_t i = 0; i < 3; ++i) {
                triangle.points.at(i) = numbers[welded.indices[3 * triangles.size() + i]];
                triangle.corners.at(i) = &vertices[indices[first + i]];
            }
            startAtLowest(triangle);
            triangles.push_back(triangle);
        }
    }
    std::ranges::stable_sort(triangles, {}, &NumberedTriangle::points);
    return triangles;
}

MeshChange compareCorners(const NumberedTriangle& a, std::size_t i, const NumberedTriangle& b, std::size_t j)
{
    const Vertex& first = *a.corners.at(i);
    const Vertex& second = *b.corners.at(j);
    const auto shading = [](const Vertex& vertex, const NumberedTriangle& triangle) {
        return glm::normalize(vertex.normal != glm::vec3(0) ? vertex.normal
                                                            : glm::vec3(areaVectorOf(triangle.positions())));
    };
    if (glm::distance(first.uv, second.uv) > uvNoise)
        return MeshChange::Uvs;
    if (first.colour != second.colour)
        return MeshChange::Colours;
    return first.normal != second.normal && glm::distance(shading(first, a), shading(second, b)) > normalNoise
               ? MeshChange::Normals
               : MeshChange::None;
}

/// Whether two sets of triangles are the same faces, cut in two ways: their outlines, area and volume agree.
bool areSameFaces(const NumberedTriangles& before, const NumberedTriangles& after)
{
    std::vector<std::uint32_t> indices;
    double area = 0;
    double gained = 0;
    double volume = 0;
    Bounds bounds;
    for (const auto& [side, sign] : {std::pair(&before, -1), std::pair(&after, 1)}) {
        for (const NumberedTriangle& triangle : *side) {
            const auto [a, b, c] = triangle.points;
            indices.insert(indices.end(), {a, sign > 0 ? b : c, sign > 0 ? c : b});
            const glm::dvec3 corner = triangle.corners[0]->position;
            const glm::dvec3 normal = areaVectorOf(triangle.positions());
            area += glm::length(normal);
            gained += sign * glm::length(normal);
            volume += sign * glm::dot(corner, normal);
            bounds.add(corner);
        }
    }
    bool isClosed = true;
    forEachEdge(indices, [&](std::span<const HalfEdge> sides) {
        isClosed = isClosed && 2 * std::ranges::count(sides, sides[0].from, &HalfEdge::from) == std::ssize(sides);
    });
    const double reach = largest(glm::max(glm::abs(bounds.min), glm::abs(bounds.max)));
    return isClosed && !(std::abs(gained) > 1e-4 * area) && !(std::abs(volume) > positionNoise * reach * area);
}

NumberedTriangles flipped(NumberedTriangles triangles)
{
    for (NumberedTriangle& triangle : triangles) {
        std::swap(triangle.points[1], triangle.points[2]);
        std::swap(triangle.corners[1], triangle.corners[2]);
    }
    return triangles;
}

/// For triangles without a twin: each corner needs one that looks the same at its point on the other side.
void compareByPoint(const NumberedTriangles& own, const NumberedTriangles& other, bool isBefore, MeshComparison& result)
{
    std::multimap<std::uint32_t, std::pair<const NumberedTriangle*, std::size_t>> cornersAt;
    for (const NumberedTriangle& triangle : other)
        for (std::size_t i = 0; i < 3; ++i)
            cornersAt.emplace(triangle.points.at(i), std::pair(&triangle, i));

    constexpr int mostTried = 64; // A fan's centre has any number.
    for (const NumberedTriangle& triangle : own) {
        std::set<std::size_t> parts;
        for (std::size_t i = 0; i < 3 && result.change == MeshChange::None; ++i) {
            auto [corner, last] =
                std::pair(cornersAt.lower_bound(triangle.points.at(i)), cornersAt.upper_bound(triangle.points.at(i)));
            MeshChange least = corner == last ? MeshChange::None : MeshChange::Uvs;
            for (int tried = 0; corner != last && tried < mostTried; ++corner, ++tried) {
                const auto [partner, j] = corner->second;
                least = std::max(least, compareCorners(triangle, i, *partner, j));
                parts.insert(partner->part);
            }
            result.change = corner == last ? least : MeshChange::None;
        }
        if (parts.size() == 1)
            result.parts.insert(isBefore ? std::pair(triangle.part, *parts.begin())
                                         : std::pair(*parts.begin(), triangle.part));
    }
}

MeshComparison compareTriangles(const NumberedTriangles& before, const NumberedTriangles& after)
{
    MeshComparison result;
    std::array<NumberedTriangles, 2> single; // Those that the other side lacks.
    std::array<NumberedTriangles, 2> unlike; // Those, and twins that look different.
    auto a = before.begin();
    auto b = after.begin();
    while (a != before.end() || b != after.end()) {
        if (b == after.end() || (a != before.end() && a->points < b->points)) {
            single[0].push_back(*a++);
        } else if (a == before.end() || b->points < a->points) {
            single[1].push_back(*b++);
        } else {
            if (std::min({compareCorners(*a, 0, *b, 0), compareCorners(*a, 1, *b, 1), compareCorners(*a, 2, *b, 2)}) !=
                MeshChange::None) {
                unlike[0].push_back(*a);
                unlike[1].push_back(*b);
            }
            result.parts.insert({a++->part, b++->part});
        }
    }
    if (!areSameFaces(single[0], single[1]))
        return {areSameFaces(single[0], flipped(single[1])) ? MeshChange::Flipped : MeshChange::Faces};
    for (std::size_t side = 0; side < 2; ++side)
        unlike.at(side).append_range(single.at(side));
    compareByPoint(unlike[0], unlike[1], true, result);
    compareByPoint(unlike[1], unlike[0], false, result);
    return result;
}

} // namespace

MeshComparison compareMeshes(const Mesh& before, const Mesh& after)
{
    if (&before == &after || std::ranges::equal(before.parts, after.parts, haveSameBytes)) {
        MeshComparison same;
        for (std::size_t part = 0; part < before.parts.size(); ++part)
            same.parts.insert({part, part});
        return same;
    }
    if (before.triangleCount() != after.triangleCount())
        return {MeshChange::TriangleCount};

    const WeldedMesh first = weld(before);
    const WeldedMesh second = weld(after);
    std::vector<glm::vec3> points = first.points;
    points.append_range(second.points);
    const std::vector<std::uint32_t> numbers = numberPoints(points);
    const std::array sides{std::span(numbers).first(first.points.size()),
                           std::span(numbers).last(second.points.size())};

    std::array<std::vector<bool>, 2> isUsed;
    for (std::size_t side = 0; side < 2; ++side) {
        isUsed.at(side).resize(points.size() + 1);
        for (const std::uint32_t number : sides.at(side))
            isUsed.at(side)[std::min<std::size_t>(number, points.size())] = true;
    }
    if (isUsed[0] != isUsed[1])
        return {MeshChange::Vertices};
    return compareTriangles(numberedTriangles(before, first, sides[0]), numberedTriangles(after, second, sides[1]));
}

} // namespace pfb
