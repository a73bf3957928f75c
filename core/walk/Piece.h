#pragma once

#include "core/model/Geometry.h"
#include "core/model/Id.h"

namespace pfb::walk {

/// A point seen from above: x and z.
using Plan = glm::dvec2;

inline Plan planOf(const glm::dvec3& point)
{
    return {point.x, point.z};
}

inline glm::dvec3 pointAt(const Plan& plan, double height)
{
    return {plan.x, height, plan.y};
}

/// The heights between which a ball that moves up and down one line is in a piece.
struct Span {
    double low = 0;
    double high = 0;
    glm::dvec3 normal{0}; ///< From the piece to the ball, as that rests on it.
    glm::dvec3 face{0};   ///< The normal of the surface that it rests on. At an edge the two differ.
};

/// From the nearest point of a piece to an upright segment.
struct Separation {
    double distance = 0;
    glm::dvec3 normal{0};
};

/// A convex part of the collision, in a form against which an upright capsule is tested in a few nanoseconds.
class Piece {
public:
    static Piece triangle(const glm::dmat3& corners);
    /// All within `radius` of a segment.
    static Piece rod(const glm::dvec3& from, const glm::dvec3& to, double radius);
    /// An upright box, turned so that its x axis is `across`; with no width and a `radius`, an upright cylinder.
    static Piece prism(const glm::dvec3& centre, const glm::dvec3& halfSize, const Plan& across, double radius);

    std::optional<Span> spanAt(const Plan& line, double radius) const;
    Separation gapTo(const glm::dvec3& foot, double length) const;

    /// Whether an upright capsule that moves by `shift` surely stays clear of a triangle's plane.
    bool isPassedBy(const glm::dvec3& foot, double length, double radius, const glm::dvec3& shift) const;
    /// Whether a disc that moves along a direction surely does not run into a triangle's outline.
    bool isOffPath(const Plan& from, const Plan& direction, double distance, double radius) const;
    /// False for the back of a triangle that has only a front.
    bool faces(const glm::dvec3& direction) const { return !isOneSided || glm::dot(direction, m_normal) > -1e-3; }

    Bounds bounds;
    ObjectId object = 0;
    bool isOneSided = false;
    bool isAvoided = false; ///< The player must not touch it.

private:
    enum class Form { Triangle, Rod, Prism };

    /// From the nearest point of a prism's outline.
    Plan offsetFromPrism(const Plan& point) const;
    std::optional<Span> triangleSpanAt(const Plan& line, double radius) const;
    Separation triangleGapTo(const glm::dvec3& foot, double length) const;

    Form m_form = Form::Triangle;
    glm::dmat3 m_points{0}; ///< A triangle's corners; a rod's ends; a prism's centre, half size and x axis.
    glm::dvec3 m_normal{0};
    double m_radius = 0;
};

} // namespace pfb::walk
