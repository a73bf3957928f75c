#include "core/audit/TriangleTree.h"

#include <algorithm>

namespace pfb {
namespace {

/// Of a triangle's size. Keeps a segment from slipping between two triangles, or past an edge that it runs along.
constexpr double edgeSlack = 1e-5;

double distanceToTriangle(const glm::dvec3& point, const glm::dmat3& corners)
{
    const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    bool isAbove = glm::dot(normal, normal) > 0;
    double nearest = std::numeric_limits<double>::max();
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3& next = corners[(i + 1) % 3];
        isAbove = isAbove && glm::dot(glm::cross(next - corners[i], point - corners[i]), normal) >= 0;
        nearest = std::min(nearest, distanceToSegment(point, corners[i], next));
    }
    return isAbove ? std::abs(glm::dot(point - corners[0], glm::normalize(normal))) : nearest;
}

} // namespace

TriangleTree::TriangleTree(const Mesh& mesh) : m_bounds(mesh.bounds)
{
    std::vector<Bounds> boxes;
    boxes.reserve(mesh.triangleCount());
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        m_triangles.emplace_back(a, b, c);
        const Bounds box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
        boxes.push_back(isFinite(a + b + c) ? box.grown(largest(box.size()) * edgeSlack) : Bounds{});
    });
    m_tree = BoundsTree(boxes);
}

bool TriangleTree::crosses(std::uint32_t triangle, const glm::dvec3& from, const glm::dvec3& to) const
{
    return rayToTriangle({from, to - from}, m_triangles[triangle], edgeSlack).value_or(2) <= 1;
}

std::optional<std::uint32_t> TriangleTree::crossed(const glm::dvec3& from, const glm::dvec3& to) const
{
    std::optional<std::uint32_t> found;
    m_tree.findAny({glm::min(from, to), glm::max(from, to)}, [&](std::uint32_t triangle) {
        found = crosses(triangle, from, to) ? std::optional(triangle) : std::nullopt;
        return found.has_value();
    });
    return found;
}

bool TriangleTree::hasAnyIn(const Bounds& region) const
{
    return m_tree.findAny(region, [](std::uint32_t) { return true; });
}

bool TriangleTree::isBehindFace(const glm::dvec3& point, const glm::dvec3& direction) const
{
    if (!m_bounds.touches({point, point}))
        return false;
    const Ray ray{point, direction};
    double nearest = std::numeric_limits<double>::max();
    bool isBehind = false;
    m_tree.search([&](const Bounds& bounds) { return rayToBounds(ray, bounds).value_or(nearest) < nearest; },
                  [&](std::uint32_t triangle) {
                      const glm::dmat3 corners = m_triangles[triangle];
                      if (const auto along = rayToTriangle(ray, corners, edgeSlack); along && *along < nearest) {
                          nearest = *along;
                          isBehind =
                              glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), direction) > 0;
                      }
                      return false;
                  });
    return isBehind;
}

double TriangleTree::distance(const glm::dvec3& point, const glm::dmat4& matrix, double enough) const
{
    // No distance shrinks by more than the matrix's shortest axis, shear aside.
    const glm::dmat3 axes(matrix);
    const double leastScale = std::min({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    const glm::dvec3 fromOrigin = point - glm::dvec3(matrix[3]);
    const glm::dvec3 local = glm::inverse(axes) * fromOrigin;
    double nearest = std::numeric_limits<double>::max();
    const auto visit = [&](std::uint32_t triangle) {
        nearest = std::min(nearest, distanceToTriangle(fromOrigin, axes * glm::dmat3(m_triangles[triangle])));
        return nearest < enough;
    };
    if (const auto guess = m_tree.nearby(local); guess && !visit(*guess))
        m_tree.search([&](const Bounds& bounds) { return bounds.distanceTo({local, local}) * leastScale < nearest; },
                      visit);
    return nearest;
}

const TriangleTree& TriangleTrees::of(const SharedMesh& mesh)
{
    std::unique_lock lock(m_mutex);
    Entry& entry = m_entries[mesh];
    lock.unlock();
    std::call_once(entry.built, [&] { entry.tree.emplace(*mesh); });
    return *entry.tree;
}

} // namespace pfb
