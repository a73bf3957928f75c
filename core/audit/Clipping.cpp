#include "core/audit/Clipping.h"

#include <algorithm>
#include <inplace_vector>

namespace pfb {
namespace {

/// Convex. Each plane that cuts it adds at most one corner.
using Polygon = std::inplace_vector<glm::dvec3, 16>;

/// m². What is smaller is only the noise of a cut along an edge.
constexpr double leastPiece = 1e-9;

double heightOver(const glm::dvec4& plane, const glm::dvec3& point)
{
    return glm::dot(glm::dvec3(plane), point) - plane.w;
}

/// The parts behind a plane and in front of it.
std::pair<Polygon, Polygon> split(const Polygon& polygon, const glm::dvec4& plane)
{
    std::pair<Polygon, Polygon> parts;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec3& next = polygon[(i + 1) % polygon.size()];
        const double here = heightOver(plane, polygon[i]);
        const double there = heightOver(plane, next);
        // Only rounding could make one cross a plane more than twice, and so overflow.
        (here <= 0 ? parts.first : parts.second).try_push_back(polygon[i]);
        if ((here <= 0) != (there <= 0)) {
            const glm::dvec3 crossing = glm::mix(polygon[i], next, here / (here - there));
            parts.first.try_push_back(crossing);
            parts.second.try_push_back(crossing);
        }
    }
    return parts;
}

void appendQuads(const Polygon& polygon, std::vector<Quad>& quads)
{
    for (std::size_t i = 1; i + 1 < polygon.size(); i += 2) {
        const Quad quad{{polygon[0], polygon[i], polygon[i + 1], polygon[std::min(i + 2, polygon.size() - 1)]}};
        if (glm::length(quad.areaVector()) > leastPiece)
            quads.push_back(quad);
    }
}

void subtract(const Quad& quad, const Prism& prism, std::vector<Quad>& outside, std::vector<Quad>* inside)
{
    const auto isAllInFront = [&](const glm::dvec4& plane) {
        return std::ranges::all_of(quad.corners,
                                   [&](const glm::dvec3& corner) { return heightOver(plane, corner) > 0; });
    };
    if (std::ranges::any_of(prism.planes(), isAllInFront))
        return outside.push_back(quad);

    const std::size_t before = outside.size();
    Polygon rest(quad.corners.begin(), quad.corners.end() - (quad.corners[2] == quad.corners[3] ? 1 : 0));
    for (const glm::dvec4& plane : prism.planes()) {
        const auto [behind, inFront] = split(rest, plane);
        appendQuads(inFront, outside);
        rest = behind;
    }
    if (rest.empty()) {
        outside.resize(before); // It need not have been cut.
        outside.push_back(quad);
    } else if (inside) {
        appendQuads(rest, *inside);
    }
}

bool sidePasses(std::span<const glm::dvec3> corners, const glm::dmat3& triangle)
{
    for (std::size_t i = 0; i < corners.size(); ++i)
        if (rayToTriangle({corners[i], corners[(i + 1) % corners.size()] - corners[i]}, triangle).value_or(2) <= 1)
            return true;
    return false;
}

} // namespace

Prism::Prism(const glm::dmat3& corners, const glm::dvec3& direction, double behind, double ahead, double margin)
{
    const glm::dvec3 normal = glm::normalize(areaVectorOf(corners));
    const double facing = glm::dot(normal, direction);
    m_hasVolume = std::abs(facing) > 1e-6;
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3 outwards = glm::normalize(glm::cross(corners[(i + 1) % 3] - corners[i], direction * facing));
        m_planes.at(i) = {outwards, glm::dot(outwards, corners[i]) + margin};
    }
    // From a point p, the triangle's plane lies dot(scaled, corner - p) ahead.
    const glm::dvec3 scaled = normal / facing;
    m_planes[3] = {scaled, glm::dot(scaled, corners[0]) + behind};
    m_planes[4] = {-scaled, ahead - glm::dot(scaled, corners[0])};
}

void clip(const Quad& quad, std::span<const Prism> prisms, std::vector<Quad>& outside, std::vector<Quad>* inside)
{
    std::vector<Quad> rest{quad};
    std::vector<Quad> next;
    for (const Prism& prism : prisms) {
        for (const Quad& part : rest)
            subtract(part, prism, next, inside);
        std::swap(rest, next);
        next.clear();
    }
    outside.append_range(rest);
}

bool crosses(const glm::dmat3& triangle, const Quad& quad)
{
    const auto& c = quad.corners;
    const std::array own{triangle[0], triangle[1], triangle[2]};
    const glm::dvec3 normal = quad.areaVector();
    const auto above =
        std::ranges::count_if(own, [&](const glm::dvec3& corner) { return glm::dot(normal, corner - c[0]) > 0; });
    return above % 3 != 0 &&
           (sidePasses(c, triangle) || sidePasses(own, {c[0], c[1], c[2]}) || sidePasses(own, {c[0], c[2], c[3]}));
}

} // namespace pfb
