#include "core/model/Geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pfb {
namespace {

/// The part of `vector` at right angles to the unit vector `axis`; any such direction if it has none.
glm::dvec3 perpendicularUnit(const glm::dvec3& vector, const glm::dvec3& axis)
{
    glm::dvec3 rest = vector - axis * glm::dot(vector, axis);
    if (glm::length(rest) <= 1e-9 * glm::length(vector))
        rest = glm::cross(axis, std::abs(axis.x) < 0.5 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0));
    return glm::normalize(rest);
}

} // namespace

glm::dmat4 Pose::matrix() const
{
    glm::dmat4 result = glm::mat4_cast(rotation);
    result[3] = glm::dvec4(position, 1);
    return result;
}

Pose Pose::inverse() const
{
    const glm::dquat back = glm::conjugate(rotation);
    return {back * -position, back};
}

Pose Pose::operator*(const Pose& inner) const
{
    return {position + rotation * inner.position, rotation * inner.rotation};
}

Decomposition decompose(const glm::dmat4& matrix)
{
    glm::dmat3 axes(matrix);
    glm::dvec3 scale(glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2]));
    if (largest(scale) == 0)
        return {{matrix[3]}, scale};

    std::array order{0, 1, 2};
    if (glm::determinant(axes) < 0) {
        // Flipping the axis that points most against itself leaves the smallest rotation.
        const int flipped = std::ranges::min(order, {}, [&](int i) { return axes[i][i] / scale[i]; });
        axes[flipped] = -axes[flipped];
        scale[flipped] = -scale[flipped];
    }

    // The longest axes are the most trustworthy, and the shortest may have no direction at all.
    int shortest = 2;
    for (const int i : order)
        if (std::abs(scale[i]) < std::abs(scale[shortest]))
            shortest = i;
    int first = (shortest + 1) % 3;
    int second = (shortest + 2) % 3;
    if (std::abs(scale[second]) > std::abs(scale[first]))
        std::swap(first, second);
    axes[first] = glm::normalize(axes[first]);
    axes[second] = perpendicularUnit(axes[second], axes[first]);
    axes[shortest] = glm::cross(axes[(shortest + 1) % 3], axes[(shortest + 2) % 3]);

    const glm::dquat rotation = glm::normalize(glm::quat_cast(axes));
    return {{matrix[3], rotation.w < 0 ? -rotation : rotation}, scale};
}

glm::dvec3 Bounds::corner(int index) const
{
    return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
}

void Bounds::add(const glm::dvec3& point)
{
    if (!isFinite(point))
        return;
    min = glm::min(min, point);
    max = glm::max(max, point);
}

void Bounds::add(const Bounds& other)
{
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
}

Bounds Bounds::transformed(const glm::dmat4& matrix) const
{
    // Each axis adds its least and its greatest share, which spares transforming all eight corners.
    Bounds result;
    for (int row = 0; row < 3; ++row) {
        double low = matrix[3][row];
        double high = low;
        for (int axis = 0; axis < 3; ++axis) {
            low += std::min(matrix[axis][row] * min[axis], matrix[axis][row] * max[axis]);
            high += std::max(matrix[axis][row] * min[axis], matrix[axis][row] * max[axis]);
        }
        if (!std::isfinite(low) || !std::isfinite(high))
            return {};
        result.min[row] = low;
        result.max[row] = high;
    }
    return result;
}

std::optional<double> rayToBounds(const Ray& ray, const Bounds& bounds)
{
    double first = 0;
    double last = std::numeric_limits<double>::max();
    for (int axis = 0; axis < 3; ++axis) {
        // Along a side the quotients are not numbers, and then change nothing.
        const double a = (bounds.min[axis] - ray.origin[axis]) / ray.direction[axis];
        const double b = (bounds.max[axis] - ray.origin[axis]) / ray.direction[axis];
        first = std::max(first, std::signbit(ray.direction[axis]) ? b : a);
        last = std::min(last, std::signbit(ray.direction[axis]) ? a : b);
    }
    return first <= last ? std::optional(first) : std::nullopt;
}

/// Möller and Trumbore's test. GLM's has a fixed epsilon, which loses small triangles.
std::optional<double> rayToTriangle(const Ray& ray, const glm::dmat3& corners, double slack)
{
    const glm::dvec3 first = corners[1] - corners[0];
    const glm::dvec3 second = corners[2] - corners[0];
    const glm::dvec3 p = glm::cross(ray.direction, second);
    const glm::dvec3 q = glm::cross(ray.origin - corners[0], first);
    const glm::dvec3 uvt =
        glm::dvec3(glm::dot(ray.origin - corners[0], p), glm::dot(ray.direction, q), glm::dot(second, q)) *
        (1 / glm::dot(first, p));
    return uvt.x >= -slack && uvt.y >= -slack && uvt.x + uvt.y <= 1 + slack && uvt.z >= 0 ? std::optional(uvt.z)
                                                                                          : std::nullopt;
}

double areaOf(std::span<const Quad> patches)
{
    double sum = 0;
    for (const Quad& patch : patches)
        sum += glm::length(patch.areaVector());
    return sum;
}

double distanceToSegment(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to)
{
    return glm::distance(point, closestOnSegment(point, from, to));
}

glm::dvec3 closestOnTriangle(const glm::dvec3& point, const glm::dmat3& corners)
{
    const glm::dvec3 normal = areaVectorOf(corners);
    const double squared = glm::dot(normal, normal);
    std::optional<glm::dvec3> onRim;
    for (int i = 0; i < 3; ++i) {
        const glm::dvec3& next = corners[(i + 1) % 3];
        if (squared > 0 && glm::dot(glm::cross(next - corners[i], point - corners[i]), normal) >= 0)
            continue;
        const glm::dvec3 onSide = closestOnSegment(point, corners[i], next);
        if (!onRim || glm::distance(point, onSide) < glm::distance(point, *onRim))
            onRim = onSide;
    }
    return onRim ? *onRim : point - normal * (glm::dot(point - corners[0], normal) / squared);
}

glm::dquat turnBetween(const glm::dvec3& from, const glm::dvec3& to)
{
    return glm::dquat(glm::normalize(from), glm::normalize(to));
}

bool isFinite(const glm::dvec3& vector)
{
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

bool isFinite(const glm::dmat4& matrix)
{
    return isFinite(matrix[0]) && isFinite(matrix[1]) && isFinite(matrix[2]) && isFinite(matrix[3]);
}

} // namespace pfb
