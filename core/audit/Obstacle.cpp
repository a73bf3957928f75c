#include "core/audit/Obstacle.h"

#include <algorithm>

namespace pfb {
namespace {

/// Metres by which every solid is grown, so that a surface exactly on one counts as in it.
constexpr double skin = 0.001;
constexpr double planeReach = 1e9;

/// The part of a segment, from 0 to 1, that is left after cutting it with half-spaces.
struct Stretch {
    glm::dvec3 from;
    glm::dvec3 step;
    double first = 0;
    double last = 1;

    /// Keeps what lies behind a plane. Returns whether any is left.
    bool clip(const glm::dvec3& normal, double offset)
    {
        const double room = offset + skin - glm::dot(normal, from);
        const double rate = glm::dot(normal, step);
        if (rate > 0)
            last = std::min(last, room / rate);
        else if (rate < 0)
            first = std::max(first, room / rate);
        return first <= last && (rate != 0 || room >= 0);
    }

    bool clipToSlab(int axis, double width)
    {
        return clip(glm::dmat3(1)[axis], width / 2) && clip(-glm::dmat3(1)[axis], width / 2);
    }

    bool meetsCylinder(double radius, double length)
    {
        const glm::dvec3 flat(1, 0, 1);
        return clipToSlab(1, length) && distanceToSegment(glm::dvec3(0), (from + step * first) * flat,
                                                          (from + step * last) * flat) <= radius + skin;
    }
};

bool meets(const Solid& solid, const std::vector<glm::dvec4>& planes, const glm::dvec3& from, const glm::dvec3& to)
{
    Stretch stretch{from, to - from};
    const auto meetsBall = [&](double y, double radius) {
        return distanceToSegment({0, y, 0}, from, to) <= radius + skin;
    };
    return std::visit(Overloaded{
                          [&](const Box& box) {
                              return stretch.clipToSlab(0, box.size.x) && stretch.clipToSlab(1, box.size.y) &&
                                     stretch.clipToSlab(2, box.size.z);
                          },
                          [&](const Sphere& sphere) { return meetsBall(0, sphere.radius); },
                          [&](const Cylinder& c) { return stretch.meetsCylinder(c.radius, c.length); },
                          [&](const Capsule& c) {
                              const double end = c.length / 2 - c.radius;
                              return meetsBall(end, c.radius) || meetsBall(-end, c.radius) ||
                                     stretch.meetsCylinder(c.radius, 2 * end);
                          },
                          [&](const Plane&) { return stretch.clip({0, 1, 0}, 0); },
                          [&](const auto&) {
                              return std::ranges::all_of(
                                  planes, [&](const glm::dvec4& plane) { return stretch.clip(plane, plane.w); });
                          },
                      },
                      solid);
}

} // namespace

Obstacle::Obstacle(const Shape& shape, TriangleTrees& trees)
    : m_solid(&shape.solid), m_mesh(meshOf(shape.solid)), m_trees(&trees), m_world(shape.pose.matrix()),
      m_toLocal(glm::transpose(glm::dmat3(m_world))), m_bounds(solidBounds(shape.solid, shape.pose).grown(skin))
{
    if (std::holds_alternative<Plane>(shape.solid))
        m_bounds = Bounds{glm::dvec3(0), glm::dvec3(0)}.grown(planeReach);
    if (std::holds_alternative<Hull>(shape.solid))
        m_mesh->forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
            if (const glm::dvec3 normal = glm::normalize(glm::cross(b - a, c - a)); isFinite(normal))
                m_planes.emplace_back(normal, glm::dot(normal, a));
        });
}

Obstacle::Obstacle(const Object& object, TriangleTrees& trees)
    : m_mesh(object.mesh), m_trees(&trees), m_world(object.world), m_toLocal(glm::inverse(glm::dmat3(m_world))),
      m_bounds(m_mesh->bounds.transformed(m_world).grown(skin))
{
}

const TriangleTree& Obstacle::tree() const
{
    if (!m_tree->load())
        m_tree->store(&m_trees->of(m_mesh));
    return *m_tree->load();
}

std::optional<std::uint32_t> Obstacle::pieceOn(const glm::dvec3& from, const glm::dvec3& to) const
{
    if (!m_bounds.touches({glm::min(from, to), glm::max(from, to)}))
        return std::nullopt;
    if (isTriangles())
        return tree().crossed(local(from), local(to));
    return touches(0, from, to) ? std::optional(0U) : std::nullopt;
}

bool Obstacle::touches(std::uint32_t piece, const glm::dvec3& from, const glm::dvec3& to) const
{
    return isTriangles() ? tree().crosses(piece, local(from), local(to))
                         : meets(*m_solid, m_planes, local(from), local(to));
}

bool Obstacle::mayReach(const Bounds& region) const
{
    if (!m_bounds.touches(region))
        return false;
    const Bounds inFrame = region.transformed(glm::inverse(m_world));
    if (m_solid && std::holds_alternative<Plane>(*m_solid))
        return inFrame.min.y <= skin;
    return isTriangles() ? tree().hasAnyIn(inFrame) : solidBounds(*m_solid, {}).grown(skin).touches(inFrame);
}

bool Obstacle::holds(const glm::dvec3& point, const glm::dvec3& direction) const
{
    if (!m_bounds.touches({point, point}))
        return false;
    return isTriangles() ? tree().isBehindFace(local(point), m_toLocal * direction) : touches(0, point, point);
}

double Obstacle::signedDistance(const glm::dvec3& point, double enough) const
{
    if (!m_mesh)
        return -depthInside(*m_solid, local(point));
    const double distance = tree().distance(point, m_world, enough);
    // A skew direction does not run along the edges of the usual square meshes.
    return distance >= enough && holds(point, {0.31, 0.87, 0.38}) ? -distance : distance;
}

Obstacles::Obstacles(std::vector<Obstacle> all) : m_all(std::move(all))
{
    std::vector<Bounds> boxes(m_all.size());
    std::ranges::transform(m_all, boxes.begin(), &Obstacle::bounds);
    m_tree = BoundsTree(boxes);
}

std::vector<const Obstacle*> Obstacles::near(const Bounds& region) const
{
    std::vector<const Obstacle*> found;
    m_tree.findAny(region, [&](std::uint32_t index) {
        found.push_back(&m_all[index]);
        return false;
    });
    return found;
}

std::optional<double> Obstacles::distance(const glm::dvec3& point, double enough) const
{
    const auto guess = m_tree.nearby(point);
    if (!guess)
        return std::nullopt;
    double nearest = m_all[*guess].signedDistance(point, enough);
    m_tree.search(
        [&](const Bounds& bounds) { return nearest >= enough && bounds.distanceTo({point, point}) < nearest; },
        [&](std::uint32_t index) {
            nearest = std::min(nearest, m_all[index].signedDistance(point, enough));
            return false;
        });
    return nearest;
}

} // namespace pfb
