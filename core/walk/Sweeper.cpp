#include "core/walk/Sweeper.h"

#include <algorithm>

namespace pfb::walk {

namespace {

/// Metres. It stops this far short of what it runs into, and is taken to touch what lies within twice that.
constexpr double standOff = 1e-4;
/// Metres. What it is deeper in has not stopped it, so it has come through from behind.
constexpr double passedInto = 0.002;

} // namespace

Stature::Stature(const Player& player)
    : radius(player.radius - fitSlack / 2), length(std::max(player.height - fitSlack - 2 * radius, 0.0)),
      flattest(std::cos(glm::radians(player.slope)) - 1e-6)
{
}

Footing Stature::footingOn(const Piece& piece, const Span& span, const Plan& line) const
{
    constexpr double leastGrip = 0.05;
    constexpr double avoidedMargin = 0.02; // m
    const bool isFlat = span.normal.y >= flattest || (span.face.y >= flattest && span.normal.y > leastGrip);
    return {.feet = span.high - radius + (piece.isAvoided ? avoidedMargin : standOff),
            .contact = pointAt(line, span.high) - span.normal * radius,
            .normal = span.normal,
            .face = span.face,
            .isFloor = isFlat && !piece.isAvoided && piece.faces(span.normal) && piece.faces(span.face),
            .isAvoided = piece.isAvoided,
            .object = piece.object};
}

bool Footing::isAbove(const Footing& other) const
{
    constexpr double equal = 2e-4; // m
    if (std::abs(feet - other.feet) > equal)
        return feet > other.feet;
    return std::tie(isFloor, face.y, feet) > std::tie(other.isFloor, other.face.y, other.feet);
}

Bounds Sweeper::boundsAt(const glm::dvec3& feet) const
{
    const double radius = m_stature.radius;
    return Bounds{feet + worldUp * radius, feet + worldUp * (radius + m_stature.length)}.grown(radius + 3 * standOff);
}

Touch Sweeper::touchOf(const Piece& piece, const glm::dvec3& foot, const Separation& gap, double distance) const
{
    const glm::dvec3 end = foot + worldUp * (gap.normal.y < 0 ? m_stature.length : 0);
    return {distance,           gap.normal,         end - gap.normal * gap.distance,
            piece.bounds.min.y, piece.bounds.max.y, piece.object};
}

std::optional<Footing> Sweeper::lower(const glm::dvec3& feet, double distance)
{
    Bounds region = boundsAt(feet);
    region.min.y -= distance;
    region.max.y = feet.y + m_stature.radius;
    std::optional<Footing> highest;
    for (const Piece& piece : m_pieces.near(region)) {
        const auto span = piece.bounds.touches(region) ? piece.spanAt(planOf(feet), m_stature.radius) : std::nullopt;
        if (!span || span->high > feet.y + m_stature.radius + passedInto || !piece.faces(span->normal))
            continue;
        const Footing footing = m_stature.footingOn(piece, *span, planOf(feet));
        if (footing.feet >= feet.y - distance && (!highest || footing.isAbove(*highest))) {
            highest = footing;
            region.min.y = footing.feet - passedInto;
        }
    }
    return highest;
}

double Sweeper::raise(const glm::dvec3& feet, double distance)
{
    const double head = feet.y + m_stature.radius + m_stature.length;
    Bounds region = boundsAt(feet);
    region.min.y = head;
    region.max.y += distance;
    for (const Piece& piece : m_pieces.near(region)) {
        const auto span = piece.bounds.touches(region) ? piece.spanAt(planOf(feet), m_stature.radius) : std::nullopt;
        if (!span || span->low < head - passedInto || span->low - standOff > head + distance)
            continue;
        if (!piece.isOneSided || piece.faces(piece.gapTo(pointAt(planOf(feet), span->low), 0).normal))
            distance = std::max(span->low - standOff - head, 0.0);
    }
    return distance;
}

std::optional<Touch> Sweeper::sweep(const glm::dvec3& feet, const Plan& direction, double distance)
{
    constexpr int mostAdvances = 30;
    const double radius = m_stature.radius;
    const glm::dvec3 foot = feet + worldUp * radius;
    const glm::dvec3 way = pointAt(direction, 0);
    Bounds region = boundsAt(feet);
    region = {glm::min(region.min, region.min + way * distance), glm::max(region.max, region.max + way * distance)};
    region.min.y = feet.y; // Level floor is never in the way.

    std::optional<Touch> first;
    for (const Piece& piece : m_pieces.near(region)) {
        if (!piece.bounds.touches(region) || piece.isPassedBy(foot, m_stature.length, radius, way * distance))
            continue;
        // Towards its ends the capsule is narrower.
        const double beyond =
            std::max({foot.y - piece.bounds.max.y, piece.bounds.min.y - foot.y - m_stature.length, 0.0});
        const double reach = radius + 2 * standOff;
        if (piece.isOffPath(planOf(feet), direction, distance,
                            std::sqrt(std::max(reach * reach - beyond * beyond, 0.0))))
            continue;
        // The gap is convex in the travel, so closing it at its present rate never passes the contact.
        double travel = 0;
        for (int advance = 0; advance < mostAdvances && travel <= distance; ++advance) {
            const Separation gap = piece.gapTo(foot + way * travel, m_stature.length);
            const double closing = -glm::dot(gap.normal, way);
            if (closing < 1e-6 || (piece.isOneSided && gap.distance < radius - passedInto))
                break;
            if (gap.distance > radius + 2 * standOff) {
                travel += (gap.distance - radius - standOff) / closing;
                continue;
            }
            if (piece.faces(gap.normal)) {
                distance = travel;
                first = touchOf(piece, foot + way * travel, gap, travel);
            }
            break;
        }
    }
    return first;
}

std::span<const Touch> Sweeper::around(const glm::dvec3& feet, double distance)
{
    const glm::dvec3 foot = feet + worldUp * m_stature.radius;
    Bounds region = boundsAt(feet);
    region = {region.min - pointAt(Plan(distance), 0), region.max + pointAt(Plan(distance), 0)};
    region.min.y = feet.y;
    m_around.clear();
    for (const Piece& piece : m_pieces.near(region)) {
        if (!piece.bounds.touches(region) || piece.isPassedBy(foot, m_stature.length, m_stature.radius + distance, {}))
            continue;
        const Separation gap = piece.gapTo(foot, m_stature.length);
        if (gap.distance <= m_stature.radius + distance && gap.normal.y < m_stature.flattest && piece.faces(gap.normal))
            m_around.push_back(touchOf(piece, foot, gap, gap.distance - m_stature.radius));
    }
    return m_around;
}

std::optional<ObjectId> Sweeper::overlap(const glm::dvec3& feet)
{
    const Bounds region = boundsAt(feet);
    for (const Piece& piece : m_pieces.near(region))
        if (piece.bounds.touches(region) &&
            piece.gapTo(feet + worldUp * m_stature.radius, m_stature.length).distance < m_stature.radius - passedInto)
            return piece.object;
    for (const Obstacle* solid : m_level.hollowSolidsNear(region))
        if (solid->holds(region.centre(), worldUp))
            return solid->object();
    return std::nullopt;
}

std::optional<double> Sweeper::heightBelow(const glm::dvec3& point, double distance)
{
    constexpr double tip = 1e-4; // m
    const Bounds region = Bounds{point - worldUp * distance, point}.grown(tip);
    std::optional<double> highest;
    for (const Piece& piece : m_pieces.near(region)) {
        const auto span = piece.bounds.touches(region) ? piece.spanAt(planOf(point), tip) : std::nullopt;
        if (span && span->low <= point.y && span->high >= point.y - distance && piece.faces(span->normal))
            highest = std::max(highest.value_or(span->high - tip), span->high - tip);
    }
    return highest;
}

} // namespace pfb::walk
