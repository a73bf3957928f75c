#include "core/collision/Obstacle.h"

#include "core/model/Measure.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace pfb {
namespace {

constexpr double planeReach = 1e9;
/// It does not run along the edges of the usual square meshes.
constexpr glm::dvec3 skewUp{0.31, 0.87, 0.38};

} // namespace

std::optional<MeshHit> castRay(const Ray& ray, double reach, const Mesh& mesh, const glm::dmat4& world,
                               std::function_ref<bool(const MeshHit&)> counts)
{
    // The direction is not normalised again, so distances along it stay in world metres.
    const glm::dmat3 toLocal = glm::inverse(glm::dmat3(world));
    const Ray local{toLocal * (ray.origin - glm::dvec3(world[3])), toLocal * ray.direction};
    const auto mayMatter = [&](const Bounds& bounds) {
        const auto along = rayToBounds(local, bounds);
        return along && *along <= reach;
    };
    std::optional<MeshHit> nearest;
    const auto visit = [&](const glm::dmat3& corners) {
        const auto along = rayToTriangle(local, corners, edgeSlack);
        if (!along || *along > reach)
            return;
        if (const MeshHit hit{*along, glm::normalize(areaVectorOf(corners) * toLocal)}; counts(hit)) {
            nearest = hit;
            reach = *along;
        }
    };

    if (!mayMatter(mesh.bounds.grown(largest(mesh.bounds.size()) * edgeSlack)))
        return std::nullopt;
    if (mesh.isTreeWorthIt())
        mesh.tree().search(mayMatter, [&](std::uint32_t index) {
            visit(mesh.triangle(index));
            return false;
        });
    else
        mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) { visit({a, b, c}); });
    return nearest;
}

Obstacle::Obstacle(const Prefab& prefab, ShapeId id)
    : m_object(prefab.shapes[id].object), m_shape(id), m_solid(&prefab.shapes[id].solid), m_mesh(meshOf(*m_solid)),
      m_world(prefab.shapes[id].matrix()), m_toLocal(glm::affineInverse(m_world)),
      m_bounds(roughBounds(prefab.shapes[id]).grown(skin)), m_isTriangles(pfb::isTriangles(*m_solid)),
      m_isOneSided(isOneSided(*m_solid))
{
    if (std::holds_alternative<Plane>(*m_solid))
        m_bounds = Bounds{glm::dvec3(0), glm::dvec3(0)}.grown(planeReach);
    for (std::uint32_t index = 0; m_mesh && !m_isTriangles && index < m_mesh->triangleCount(); ++index) {
        const glm::dmat3 corners = glm::dmat3(m_world) * m_mesh->triangle(index);
        if (const glm::dvec3 normal = glm::normalize(areaVectorOf(corners)); isFinite(normal))
            m_planes.emplace_back(normal, glm::dot(normal, corners[0]));
    }
}

Obstacle::Obstacle(SharedMesh mesh, const glm::dmat4& world, ObjectId object)
    : m_object(object), m_mesh(std::move(mesh)), m_world(world), m_toLocal(glm::affineInverse(m_world)),
      m_bounds(m_mesh->bounds.transformed(m_world).grown(skin)), m_isMirrored(glm::determinant(glm::dmat3(world)) < 0)
{
}

glm::dmat3 Obstacle::triangle(std::uint32_t index) const
{
    const glm::dmat3 corners = m_mesh->triangle(index);
    return {transformPoint(m_world, corners[0]), transformPoint(m_world, corners[m_isMirrored ? 2 : 1]),
            transformPoint(m_world, corners[m_isMirrored ? 1 : 2])};
}

std::optional<MeshHit> Obstacle::castRay(const Ray& ray, double reach) const
{
    if (isInside({ray.origin, ray.origin}))
        return MeshHit{0, -ray.direction};
    if (m_mesh)
        return pfb::castRay(ray, reach, *m_mesh, m_world,
                            [&](const MeshHit& hit) { return stops(hit.normal, ray.direction); });

    return sweep({ray.origin, ray.origin}, ray.direction, reach).transform([&](double distance) {
        glm::dvec3 gradient;
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 step = glm::dmat3(1e-5)[axis];
            gradient[axis] = signedDistance(ray.at(distance) + step) - signedDistance(ray.at(distance) - step);
        }
        return MeshHit{distance, glm::normalize(gradient)};
    });
}

bool Obstacle::isInside(const CapsuleVolume& volume) const
{
    return !m_isTriangles && holds(volume.from, skewUp) && signedDistance(volume.from) < 0;
}

std::optional<double> Obstacle::sweep(const CapsuleVolume& volume, const glm::dvec3& direction, double reach) const
{
    if (!m_mesh)
        return firstContact(
            [&](double travel) {
                const glm::dvec3 shift = direction * travel;
                return segmentToSolid(local(volume.from + shift), local(volume.to + shift), *m_solid) - volume.radius;
            },
            reach);
    if (isInside(volume))
        return 0;

    Bounds swept = volume.bounds();
    swept.add(Bounds{swept.min + direction * reach, swept.max + direction * reach});
    std::optional<double> nearest;
    findTriangles(swept, [&](std::uint32_t index) {
        const glm::dmat3 corners = triangle(index);
        const auto gapAt = [&](double travel) {
            return segmentToTriangle(volume.from + direction * travel, volume.to + direction * travel, corners) -
                   volume.radius;
        };
        if (const auto travel =
                stops(areaVectorOf(corners), direction) ? firstContact(gapAt, nearest.value_or(reach)) : std::nullopt)
            nearest = travel;
        return false;
    });
    return nearest;
}

bool Obstacle::overlaps(const CapsuleVolume& volume) const
{
    if (!m_mesh)
        return segmentToSolid(local(volume.from), local(volume.to), *m_solid) <= volume.radius;
    return isInside(volume) || findTriangles(volume.bounds(), [&](std::uint32_t index) {
               return segmentToTriangle(volume.from, volume.to, triangle(index)) <= volume.radius;
           });
}

double Obstacle::distanceToTriangles(const glm::dvec3& point, double enough) const
{
    // No distance shrinks by more than the matrix's shortest axis, shear aside.
    const glm::dmat3 axes(m_world);
    const double leastScale = std::min({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    const glm::dvec3 fromOrigin = point - glm::dvec3(m_world[3]);
    const glm::dvec3 inFrame = local(point);
    double nearest = std::numeric_limits<double>::max();
    const auto visit = [&](std::uint32_t index) {
        nearest =
            std::min(nearest, glm::distance(fromOrigin, closestOnTriangle(fromOrigin, axes * m_mesh->triangle(index))));
        return nearest < enough;
    };
    const BoundsTree& tree = m_mesh->tree();
    if (const auto guess = tree.nearby(inFrame); guess && !visit(*guess))
        tree.search([&](const Bounds& bounds) { return bounds.distanceTo({inFrame, inFrame}) * leastScale < nearest; },
                    visit);
    return nearest;
}

double Obstacle::signedDistance(const glm::dvec3& point, double enough) const
{
    if (!m_mesh)
        return -depthInside(*m_solid, local(point));
    const double distance = distanceToTriangles(point, enough);
    return distance >= enough && holds(point, skewUp) ? -distance : distance;
}

bool Obstacle::holds(const glm::dvec3& point, const glm::dvec3& direction) const
{
    if (!m_bounds.touches({point, point}))
        return false;
    if (!m_isTriangles)
        return touches(0, point, point);
    const auto hit = pfb::castRay({point, direction}, std::numeric_limits<double>::max(), *m_mesh, m_world,
                                  [](const MeshHit&) { return true; });
    return hit && glm::dot(hit->normal, direction) > 0;
}

std::optional<std::uint32_t> Obstacle::pieceOn(const glm::dvec3& from, const glm::dvec3& to) const
{
    if (!m_bounds.touches({glm::min(from, to), glm::max(from, to)}))
        return std::nullopt;
    if (!m_isTriangles)
        return touches(0, from, to) ? std::optional(0U) : std::nullopt;

    const glm::dvec3 start = local(from);
    const glm::dvec3 end = local(to);
    std::optional<std::uint32_t> found;
    m_mesh->tree().findAny({glm::min(start, end), glm::max(start, end)}, [&](std::uint32_t index) {
        found = touches(index, from, to) ? std::optional(index) : std::nullopt;
        return found.has_value();
    });
    return found;
}

bool Obstacle::touches(std::uint32_t piece, const glm::dvec3& from, const glm::dvec3& to) const
{
    if (m_isTriangles) {
        const glm::dmat3 corners = m_mesh->triangle(piece);
        const Ray ray{local(from), glm::dmat3(m_toLocal) * (to - from)};
        return rayToTriangle(ray, corners, edgeSlack).value_or(2) <= 1 && stops(areaVectorOf(corners), ray.direction);
    }
    const glm::dvec3 position = m_world[3];
    return m_mesh ? segmentMeets(*m_solid, m_planes, from - position, to - position)
                  : segmentMeets(*m_solid, {}, local(from), local(to));
}

bool Obstacle::mayReach(const Bounds& region) const
{
    if (m_isTriangles || !m_bounds.touches(region))
        return m_isTriangles && findTriangles(region, [](std::uint32_t) { return true; });
    const Bounds inFrame = region.transformed(m_toLocal);
    if (std::holds_alternative<Plane>(*m_solid))
        return inFrame.min.y <= skin;
    return (m_mesh ? m_mesh->bounds : solidBounds(*m_solid, {})).grown(skin).touches(inFrame);
}

} // namespace pfb
