#include "core/audit/ranking/Practice.h"

#include "core/model/Hierarchy.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

#include <algorithm>
#include <map>

namespace pfb {

namespace {

constexpr std::string_view trim = "trim";
constexpr std::string_view fillsGaps = "fills a gap too small to pass";
/// The sine of the angle by which a face may lean and still be level or upright.
constexpr double lean = 0.15;

glm::dvec3 sidewaysOf(const glm::dvec3& normal)
{
    const glm::dvec3 side = glm::cross(worldUp, normal);
    return glm::length(side) > 1e-6 ? glm::normalize(side) : glm::dvec3(1, 0, 0);
}

/// Most of it leans, and no one way. A barrel's side is upright, and a roof has few slopes.
bool isRound(const std::vector<Quad>& surface, bool isFloor)
{
    constexpr double largestFacet = 0.22;
    std::map<std::array<double, 3>, double> byDirection;
    double leaning = 0;
    for (const Quad& patch : surface) {
        const double area = glm::length(patch.areaVector());
        const glm::dvec3 normal = area > 0 ? patch.areaVector() / area : worldUp;
        const glm::dvec3 direction = glm::round(normal / lean);
        byDirection[{direction.x, direction.y, direction.z}] += area;
        leaning += (isFloor ? glm::length(walk::planOf(normal)) : std::abs(normal.y)) > lean ? area : 0;
    }
    const double area = areaOf(surface);
    return leaning > area / 2 &&
           std::ranges::all_of(byDirection, [&](const auto& facet) { return facet.second < largestFacet * area; });
}

} // namespace

Practice::Practice(const walk::Survey& survey, const AuditSettings& settings)
    : m_scene(survey.scene), m_player(survey.player), m_tolerance(settings.tolerance)
{
    const Prefab& prefab = survey.prefab();
    std::vector<bool> holdsSolid(prefab.objects.size());
    for (const Shape& shape : prefab.shapes)
        holdsSolid[shape.object] = holdsSolid[shape.object] || isSolid(shape);
    holdsSolid = withAncestors(prefab, std::move(holdsSolid));
    std::vector<ObjectId> sensors;
    for (const Body& body : prefab.bodies)
        if (body.role == Role::Sensor && !holdsSolid[body.object])
            sensors.push_back(body.object);
    m_showsSensor = subtreesOf(prefab, sensors);
}

bool Practice::isSeenAt(const glm::dvec3& point, const glm::dvec3& normal, double slack) const
{
    return m_scene.scenery().castRay({point + normal * slack, -normal}, 2 * slack).has_value() ||
           m_scene.scenery().castRay({point - normal * slack, normal}, 2 * slack).has_value();
}

bool Practice::spans(const SurfacePoint& point, const glm::dvec3& half) const
{
    const double slack = glm::length(half) / 2;
    return isSeenAt(point.position + half, point.normal, slack) && isSeenAt(point.position - half, point.normal, slack);
}

CapsuleVolume Practice::trunkAt(const glm::dvec3& point, double ground, double radius) const
{
    const double low = ground + m_player.step + radius;
    return {{point.x, low, point.z}, {point.x, std::max(ground + m_player.height - radius, low), point.z}, radius};
}

std::string_view Practice::ofObject(ObjectId id) const
{
    if (m_showsSensor[id])
        return "it shows a sensor";
    const Object& object = m_scene.prefab().objects[id];
    const Bounds bounds = object.mesh->bounds.transformed(object.world);
    const glm::dvec3 size = bounds.size();
    const double width = std::min(size.x, size.z);
    const std::string name = lowerCase(object.name);
    const auto isIn = [&](const char* word) { return name.contains(word); };
    if (size.y < width / 50 && std::ranges::any_of(std::array{"water", "ocean", "river", "lava"}, isIn))
        return "water";

    // Tall, round and leaning, with collision only up its middle.
    const auto isSolidAt = [&](double x, double z) {
        const glm::dvec3 point = bounds.centre() + size * glm::dvec3(x, -0.2, z);
        return !m_scene.blocking().overlapping(CapsuleVolume{point, point, width / 20}).empty();
    };
    constexpr std::size_t mostTriangles = 20'000;
    if (size.y < 0.8 * std::max(size.x, size.z) || object.mesh->triangleCount() > mostTriangles || !isSolidAt(0, 0) ||
        (isSolidAt(0.3, 0) && isSolidAt(-0.3, 0)) || (isSolidAt(0, 0.3) && isSolidAt(0, -0.3)))
        return {};
    std::vector<Quad> faces;
    object.mesh->forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const glm::dvec3 last = transformPoint(object.world, c);
        faces.push_back({{transformPoint(object.world, a), transformPoint(object.world, b), last, last}});
    });
    return isRound(faces, false) ? "the crown of a tree" : "";
}

bool Practice::isCovered(const SurfacePoint& point) const
{
    return m_scene.blocking().castRay({point.position + worldUp * m_player.step, -worldUp}, m_player.step).has_value();
}

std::string_view Practice::ofShape(const Finding& place, const glm::dvec3& stand) const
{
    const bool isFloor = place.rule == rules::hole.id;
    const Bounds bounds = place.bounds();
    const bool isAloft = isFloor || bounds.min.y > stand.y + m_player.height / 2;
    if (largest(bounds.size()) <= m_player.height * (isAloft ? 2 : 1) && isRound(place.surface, isFloor))
        return "small and round";
    const double hand = m_player.radius * m_player.radius;
    const auto leans = [](const Quad& patch) {
        return glm::length(walk::planOf(glm::normalize(patch.areaVector()))) > lean;
    };
    if (isFloor && place.area() < 1.5 * hand && std::ranges::any_of(place.surface, leans))
        return "too small to be a floor";
    const double third = m_player.height / 3;
    const bool isLowOrHighStrip =
        bounds.size().y < third && (bounds.max.y < stand.y + third || bounds.min.y > stand.y + 2 * third);
    if (!isFloor && (place.area() < 3 * hand || isLowOrHighStrip))
        return "too small to be a wall";
    return {};
}

std::string_view Practice::ofHole(const SurfacePoint& point) const
{
    if (!m_scene.blocking().overlapping(trunkAt(point.position, point.position.y, 0.9 * m_player.radius)).empty())
        return "no room to stand";
    const glm::dvec3 side = sidewaysOf(point.normal) * (0.6 * m_player.radius);
    const glm::dvec3 other = glm::cross(point.normal, side);
    const auto isWide = [&](const glm::dvec3& half) { return spans(point, half); };
    if (std::ranges::all_of(std::array{side, other, (side + other) * std::sqrt(0.5), (side - other) * std::sqrt(0.5)},
                            isWide))
        return {};
    // A plank over a drop is narrow too.
    return m_scene.blocking().castRay({point.position, -worldUp}, m_player.height) ? trim : "";
}

std::string_view Practice::ofInvisibleFloor(const SurfacePoint& point) const
{
    const std::optional<Contact> beneath =
        m_scene.scenery().castRay({point.position, -worldUp}, m_player.step + m_tolerance);
    if (beneath && glm::length(walk::planOf(point.normal)) > lean &&
        glm::length(glm::cross(beneath->normal, point.normal)) > lean)
        return "a ramp over steps";
    const auto isHeld = [&](const glm::dvec3& way) {
        const CapsuleVolume reach{point.position, point.position + way * m_player.radius, m_tolerance / 2};
        return !m_scene.scenery().overlapping(reach).empty();
    };
    const glm::dvec3 side = sidewaysOf(point.normal);
    const glm::dvec3 other = glm::cross(point.normal, side);
    const auto isBridged = [&](const glm::dvec3& way) { return isHeld(way) && isHeld(-way); };
    return std::ranges::any_of(std::array{side, other, glm::normalize(side + other), glm::normalize(side - other)},
                               isBridged)
               ? fillsGaps
               : "";
}

std::string_view Practice::ofWallWithoutCollision(const SurfacePoint& point, const glm::dvec3& stand,
                                                  ObjectId object) const
{
    if (point.position.y < stand.y + m_player.step || point.position.y > stand.y + m_player.height)
        return "underfoot or overhead";
    if (point.position.y > stand.y + 2 * m_player.height / 3 &&
        !spans(point, glm::cross(point.normal, sidewaysOf(point.normal)) * m_player.radius))
        return "underfoot or overhead";
    const std::vector<const Obstacle*> stoppers =
        m_scene.blocking().overlapping(trunkAt(point.position, stand.y, m_player.radius));
    if (stoppers.empty())
        return {};
    // The player's middle does not get there. If that is only because its own collider is near, that is misplaced.
    const Prefab& prefab = m_scene.prefab();
    const auto isAnotherThing = [&](const Obstacle* stopper) {
        const ObjectId owner = prefab.bodies[*prefab.shapes[*stopper->shape()].body].object;
        return owner != object && prefab.objects[owner].isDrawn();
    };
    const glm::dvec3 side = sidewaysOf(point.normal) * (m_player.radius / 2);
    if (std::ranges::all_of(stoppers, isAnotherThing) || !spans(point, side) ||
        !spans(point, glm::cross(point.normal, side)))
        return trim;
    const glm::dvec3 front = glm::cross(sidewaysOf(point.normal), worldUp);
    const double away = (m_player.radius - m_tolerance) * (glm::dot(front, stand - point.position) < 0 ? -1 : 1);
    const bool isKeptOut =
        !m_scene.blocking().overlapping(trunkAt(point.position + front * away, stand.y, m_player.radius)).empty();
    return isKeptOut ? "collision beside it stops the player" : "";
}

std::string_view Practice::ofInvisibleWall(const SurfacePoint& point, const glm::dvec3& stand) const
{
    if (point.position.y < stand.y + m_player.step || point.position.y > stand.y + m_player.height)
        return "underfoot or overhead";
    // Narrower than the player, so that no doorway slips between the samples.
    const auto surrounds = [&](const Obstacle& visible) {
        const Object& object = m_scene.prefab().objects[visible.object()];
        const Bounds& own = object.mesh->bounds;
        const glm::dvec3 local = glm::inverse(object.world) * glm::dvec4(point.position, 1);
        return glm::distance(glm::dvec3(object.world * glm::dvec4(glm::clamp(local, own.min, own.max), 1)),
                             point.position) <= m_tolerance;
    };
    return m_scene.scenery().overlapping(trunkAt(point.position, stand.y, 0.7 * m_player.radius), surrounds).empty()
               ? ""
               : fillsGaps;
}

} // namespace pfb
