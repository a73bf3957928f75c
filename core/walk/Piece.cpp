#include "core/walk/Piece.h"

#include <algorithm>

namespace pfb::walk {

namespace {

double crossOf(const Plan& a, const Plan& b)
{
    return a.x * b.y - a.y * b.x;
}

/// Widens a span by that of all within `reach` of a segment.
void addRod(std::optional<Span>& span, const glm::dvec3& from, const glm::dvec3& to, const Plan& line, double reach)
{
    const glm::dvec3 along = to - from;
    const double runSquared = glm::dot(planOf(along), planOf(along));
    const Plan offset = line - planOf(from);
    // The ball touches the segment uphill of the point beneath it when it rests on it, and downhill from below.
    double middle = 0.5;
    double shift = along.y < 0 ? -1 : 1;
    if (runSquared > 1e-14) {
        const double side = crossOf(planOf(along), offset);
        const double widthSquared = reach * reach - side * side / runSquared;
        if (widthSquared <= 0)
            return;
        middle = glm::dot(offset, planOf(along)) / runSquared;
        shift = along.y * std::sqrt(widthSquared / (runSquared * glm::dot(along, along)));
    }
    const glm::dvec3 upper = from + along * std::clamp(middle + shift, 0.0, 1.0);
    const glm::dvec3 lower = from + along * std::clamp(middle - shift, 0.0, 1.0);
    const auto riseSquared = [&](const glm::dvec3& point) {
        return reach * reach - glm::dot(line - planOf(point), line - planOf(point));
    };
    if (riseSquared(upper) <= 0)
        return;
    const double rise = std::sqrt(riseSquared(upper));
    const double low = std::min(lower.y - std::sqrt(std::max(riseSquared(lower), 0.0)), span ? span->low : upper.y);
    if (!span || upper.y + rise > span->high) {
        const glm::dvec3 normal = pointAt(line - planOf(upper), rise) / reach;
        span = {low, upper.y + rise, normal, normal};
    }
    span->low = low;
}

/// From the nearest point of a segment to an upright one.
glm::dvec3 offsetFromSegment(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& foot, double length)
{
    const Plan run = planOf(to - from);
    const double runSquared = glm::dot(run, run);
    const double share = runSquared > 1e-14 ? std::clamp(glm::dot(planOf(foot - from), run) / runSquared, 0.0, 1.0) : 0;
    const glm::dvec3 guess = pointAt(planOf(foot), std::clamp(glm::mix(from.y, to.y, share), foot.y, foot.y + length));
    const glm::dvec3 nearest = closestOnSegment(guess, from, to);
    return pointAt(planOf(foot), std::clamp(nearest.y, foot.y, foot.y + length)) - nearest;
}

Separation gapOf(const glm::dvec3& offset, double radius = 0)
{
    const double distance = glm::length(offset);
    return {distance - radius, distance > 0 ? offset / distance : worldUp};
}

} // namespace

Piece Piece::triangle(const glm::dmat3& corners)
{
    Piece piece;
    piece.bounds = {glm::min(corners[0], glm::min(corners[1], corners[2])),
                    glm::max(corners[0], glm::max(corners[1], corners[2]))};
    piece.m_points = corners;
    const glm::dvec3 area = areaVectorOf(corners);
    piece.m_normal = glm::length(area) > 1e-14 ? glm::normalize(area) : glm::dvec3(0);
    return piece;
}

Piece Piece::rod(const glm::dvec3& from, const glm::dvec3& to, double radius)
{
    Piece piece;
    piece.bounds = Bounds{glm::min(from, to), glm::max(from, to)}.grown(radius);
    piece.m_form = Form::Rod;
    piece.m_points = {from, to, to};
    piece.m_radius = radius;
    return piece;
}

Piece Piece::prism(const glm::dvec3& centre, const glm::dvec3& halfSize, const Plan& across, double radius)
{
    const Plan size = glm::abs(across) * halfSize.x + glm::abs(Plan(across.y, across.x)) * halfSize.z + radius;
    Piece piece;
    piece.bounds = {centre - pointAt(size, halfSize.y), centre + pointAt(size, halfSize.y)};
    piece.m_form = Form::Prism;
    piece.m_points = {centre, halfSize, pointAt(across, 0)};
    piece.m_radius = radius;
    return piece;
}

Plan Piece::offsetFromPrism(const Plan& point) const
{
    const Plan across = planOf(m_points[2]);
    const Plan along(-across.y, across.x);
    const Plan relative = point - planOf(m_points[0]);
    const Plan local(glm::dot(relative, across), glm::dot(relative, along));
    const Plan beyond = local - glm::clamp(local, -planOf(m_points[1]), planOf(m_points[1]));
    const Plan offset = across * beyond.x + along * beyond.y;
    return m_radius > 0 ? offset * std::max(1 - m_radius / std::max(glm::length(offset), 1e-12), 0.0) : offset;
}

std::optional<Span> Piece::spanAt(const Plan& line, double radius) const
{
    if (m_form == Form::Triangle)
        return triangleSpanAt(line, radius);
    std::optional<Span> span;
    if (m_form == Form::Rod) {
        addRod(span, m_points[0], m_points[1], line, m_radius + radius);
        return span;
    }
    const Plan offset = offsetFromPrism(line);
    const double distanceSquared = glm::dot(offset, offset);
    if (distanceSquared >= radius * radius)
        return std::nullopt;
    if (distanceSquared == 0)
        return Span{bounds.min.y - radius, bounds.max.y + radius, worldUp, worldUp};
    const double rise = std::sqrt(radius * radius - distanceSquared);
    return Span{bounds.min.y - rise, bounds.max.y + rise, pointAt(offset, rise) / radius, worldUp};
}

std::optional<Span> Piece::triangleSpanAt(const Plan& line, double radius) const
{
    const glm::dvec3 up = m_normal.y < 0 ? -m_normal : m_normal;
    const Plan lean = planOf(up) * radius;
    bool restsOnFace = up.y > 1e-9;
    bool hangsOnFace = restsOnFace;
    for (int i = 0; i < 3; ++i) {
        const Plan edge = planOf(m_points[(i + 1) % 3] - m_points[i]) * (m_normal.y < 0 ? -1.0 : 1.0);
        const double beyond = crossOf(edge, line - planOf(m_points[i]));
        if (beyond > 0 && beyond * beyond >= radius * radius * glm::dot(edge, edge))
            return std::nullopt;
        restsOnFace = restsOnFace && beyond <= crossOf(edge, lean);
        hangsOnFace = hangsOnFace && beyond <= -crossOf(edge, lean);
    }

    std::optional<Span> span;
    for (int i = 0; i < 3 && !(restsOnFace && hangsOnFace); ++i)
        addRod(span, m_points[i], m_points[(i + 1) % 3], line, radius);
    if (restsOnFace || hangsOnFace) {
        const double plane = m_points[0].y - glm::dot(planOf(up), line - planOf(m_points[0])) / up.y;
        const Span onFace{plane - radius / up.y, plane + radius / up.y, up, up};
        const double low = hangsOnFace || !span ? onFace.low : span->low;
        span = restsOnFace || !span ? onFace : *span;
        span->low = low;
    }
    if (span && up != glm::dvec3(0))
        span->face = up;
    return span;
}

Separation Piece::gapTo(const glm::dvec3& foot, double length) const
{
    if (m_form == Form::Triangle)
        return triangleGapTo(foot, length);
    if (m_form == Form::Rod)
        return gapOf(offsetFromSegment(m_points[0], m_points[1], foot, length), m_radius);
    const double rise = std::max(foot.y - bounds.max.y, 0.0) + std::min(foot.y + length - bounds.min.y, 0.0);
    return gapOf(pointAt(offsetFromPrism(planOf(foot)), rise));
}

Separation Piece::triangleGapTo(const glm::dvec3& foot, double length) const
{
    // The end that is nearer to the plane is the nearest point of all, if it lies over the face.
    const double footSide = glm::dot(m_normal, foot - m_points[0]);
    const double headSide = footSide + m_normal.y * length;
    const bool crosses = footSide * headSide < 0;
    const double share =
        crosses ? footSide / (footSide - headSide) : static_cast<double>(std::abs(headSide) < std::abs(footSide));
    const glm::dvec3 end = foot + worldUp * (length * share);
    bool isOverFace = m_normal != glm::dvec3(0);
    for (int i = 0; i < 3; ++i)
        isOverFace =
            isOverFace && glm::dot(glm::cross(m_points[(i + 1) % 3] - m_points[i], end - m_points[i]), m_normal) >= 0;
    if (isOverFace)
        return gapOf(crosses ? glm::dvec3(0) : m_normal * glm::mix(footSide, headSide, share));

    glm::dvec3 nearest = offsetFromSegment(m_points[2], m_points[0], foot, length);
    for (int i = 0; i < 2; ++i)
        if (const glm::dvec3 offset = offsetFromSegment(m_points[i], m_points[i + 1], foot, length);
            glm::dot(offset, offset) < glm::dot(nearest, nearest))
            nearest = offset;
    return gapOf(nearest);
}

bool Piece::isOffPath(const Plan& from, const Plan& direction, double distance, double radius) const
{
    if (m_form != Form::Triangle)
        return false;
    glm::dvec3 ahead;
    glm::dvec3 aside;
    for (int i = 0; i < 3; ++i) {
        ahead[i] = glm::dot(direction, planOf(m_points[i]) - from);
        aside[i] = crossOf(direction, planOf(m_points[i]) - from);
    }
    const Plan nearest(std::max(smallest(ahead) - distance, 0.0), std::max({smallest(aside), -largest(aside), 0.0}));
    return largest(ahead) <= 0 || glm::dot(nearest, nearest) > radius * radius;
}

bool Piece::isPassedBy(const glm::dvec3& foot, double length, double radius, const glm::dvec3& shift) const
{
    if (m_form != Form::Triangle)
        return false;
    const double side = glm::dot(m_normal, foot - m_points[0]);
    const double tall = m_normal.y * length;
    const double moved = glm::dot(m_normal, shift);
    return side + std::min(tall, 0.0) + std::min(moved, 0.0) > radius ||
           side + std::max(tall, 0.0) + std::max(moved, 0.0) < -radius;
}

} // namespace pfb::walk
