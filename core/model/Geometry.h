#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <limits>
#include <optional>
#include <span>

namespace pfb {

inline constexpr glm::dvec3 worldUp{0, 1, 0};

/// A rigid transform: rotate, then translate.
struct Pose {
    glm::dvec3 position{0};
    glm::dquat rotation{1, 0, 0, 0};

    glm::dmat4 matrix() const;
    Pose inverse() const;
    Pose operator*(const Pose& inner) const;
};

/// An affine matrix taken apart. Shear is dropped; a mirror shows as one negative scale.
struct Decomposition {
    Pose pose;
    glm::dvec3 scale{1};
};

/// Gives a proper rotation even where an axis has no length.
Decomposition decompose(const glm::dmat4& matrix);

/// An axis-aligned box, empty until a point is added. Points that are not finite are left out.
struct Bounds {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    bool isEmpty() const { return min.x > max.x; }
    glm::dvec3 centre() const { return isEmpty() ? glm::dvec3(0) : (min + max) / 2.0; }
    glm::dvec3 size() const { return isEmpty() ? glm::dvec3(0) : max - min; }
    /// Bits 0, 1 and 2 of `index` choose the far side in x, y and z.
    glm::dvec3 corner(int index) const;

    bool touches(const Bounds& other) const
    {
        return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z && other.min.z <= max.z &&
               min.y <= other.max.y && other.min.y <= max.y;
    }
    /// The width of the gap between two boxes; zero if they touch.
    double distanceTo(const Bounds& other) const
    {
        return glm::length(glm::max(glm::max(min - other.max, other.min - max), 0.0));
    }

    Bounds grown(double margin) const { return {min - margin, max + margin}; }

    void add(const glm::dvec3& point);
    void add(const Bounds& other);
    /// The box around this box's transformed corners.
    Bounds transformed(const glm::dmat4& matrix) const;
};

/// Four corners in one plane, counter-clockwise from outside. A triangle has its last two in one place.
struct Quad {
    std::array<glm::dvec3, 4> corners;

    glm::dvec3 at(double u, double v) const
    {
        return glm::mix(glm::mix(corners[0], corners[1], u), glm::mix(corners[3], corners[2], u), v);
    }
    /// Its normal, as long as its area.
    glm::dvec3 areaVector() const { return glm::cross(corners[2] - corners[0], corners[3] - corners[1]) / 2.0; }
    Bounds bounds() const
    {
        return {glm::min(glm::min(corners[0], corners[1]), glm::min(corners[2], corners[3])),
                glm::max(glm::max(corners[0], corners[1]), glm::max(corners[2], corners[3]))};
    }
};

double areaOf(std::span<const Quad> patches);

/// A triangle's normal, as long as its area.
inline glm::dvec3 areaVectorOf(const glm::dmat3& corners)
{
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0;
}

struct Ray {
    glm::dvec3 origin{0};
    glm::dvec3 direction{0, 0, -1}; ///< Distances along the ray are in multiples of its length.

    glm::dvec3 at(double distance) const { return origin + direction * distance; }
};

/// How far along a ray it enters a box; zero if it starts inside.
std::optional<double> rayToBounds(const Ray& ray, const Bounds& bounds);
/// How far along a ray it meets a triangle, from either side. `slack` widens the triangle by a share of its size.
std::optional<double> rayToTriangle(const Ray& ray, const glm::dmat3& corners, double slack = 0);
inline glm::dvec3 closestOnSegment(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to)
{
    const glm::dvec3 step = to - from;
    const double along = glm::dot(point - from, step);
    return from + step * (along > 0 ? glm::min(1.0, along / glm::dot(step, step)) : 0);
}

double distanceToSegment(const glm::dvec3& point, const glm::dvec3& from, const glm::dvec3& to);

glm::dvec3 closestOnTriangle(const glm::dvec3& point, const glm::dmat3& corners);

inline glm::dvec3 transformPoint(const glm::dmat4& matrix, const glm::dvec3& point)
{
    return matrix * glm::dvec4(point, 1);
}

inline double smallest(const glm::dvec3& v)
{
    return glm::min(v.x, glm::min(v.y, v.z));
}

inline double largest(const glm::dvec3& v)
{
    return glm::max(v.x, glm::max(v.y, v.z));
}

/// The shortest turn from one direction to another.
glm::dquat turnBetween(const glm::dvec3& from, const glm::dvec3& to);

inline int longestAxis(const glm::dvec3& v)
{
    return v.x >= v.y && v.x >= v.z ? 0 : 2 - static_cast<int>(v.y >= v.z);
}

bool isFinite(const glm::dvec3& vector);
bool isFinite(const glm::dmat4& matrix);

} // namespace pfb
