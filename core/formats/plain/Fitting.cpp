#include "core/formats/plain/Fitting.h"

#include "core/model/Topology.h"
#include "core/model/Winding.h"
#include "core/physics/ConvexHull.h"

#include <algorithm>

namespace pfb::plain {
namespace {

double volumeOf(const Mesh& mesh)
{
    return std::abs(enclosedMass(mesh, 1).mass);
}

double volumeOf(const Bounds& box)
{
    return box.size().x * box.size().y * box.size().z;
}

/// A flat mesh fills all of its flat solid.
double shareOf(double volume, double whole, const Mesh& mesh)
{
    return whole > 1e-6 * std::pow(largest(mesh.bounds.size()), 3) ? volume / whole : 1;
}

/// Whichever way its faces are wound.
double enclosedVolume(const Mesh& mesh)
{
    MeshPart joined;
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        for (const glm::dvec3& corner : {a, b, c}) {
            joined.indices.push_back(static_cast<std::uint32_t>(joined.vertices.size()));
            joined.vertices.push_back({corner});
        }
    });
    unifyWinding(joined);
    return volumeOf(*sharedMesh(std::move(joined)));
}

std::size_t openEdgesOf(const Mesh& mesh)
{
    std::size_t count = 0;
    forEachEdge(weld(mesh).indices, [&](std::span<const HalfEdge> sides) { count += sides.size() == 1 ? 1 : 0; });
    return count;
}

/// The normal of the largest face that is not parallel to `other`.
glm::dvec3 mainNormal(const Mesh& mesh, const glm::dvec3& other)
{
    glm::dvec3 best(0);
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        glm::dvec3 normal = glm::cross(b - a, c - a);
        normal -= other * glm::dot(other, normal);
        best = glm::length(normal) > glm::length(best) ? normal : best;
    });
    return glm::normalize(best);
}

Bounds boundsIn(const Mesh& mesh, const glm::dquat& axes)
{
    return mesh.boundsUnder(glm::mat4_cast(glm::inverse(axes)));
}

Fitted fitBox(const Mesh& mesh)
{
    const glm::dvec3 x = mainNormal(mesh, glm::dvec3(0));
    const glm::dvec3 y = mainNormal(mesh, x);
    const glm::dquat byFaces = glm::quat_cast(glm::dmat3(x, y, glm::cross(x, y)));
    const bool isTurned = isFinite(x + y) && volumeOf(boundsIn(mesh, byFaces)) < 0.9999 * volumeOf(mesh.bounds);
    const glm::dquat axes = isTurned ? byFaces : Pose().rotation;
    const Bounds box = boundsIn(mesh, axes);
    return {.solid = Box{box.size()}, .pose = {axes * box.centre(), axes}};
}

/// Whether the faces lie in three pairs of parallel planes, and in no others.
bool hasSixPlanes(const Mesh& mesh)
{
    constexpr double parallel = 0.98;
    struct Direction {
        glm::dvec3 normal;
        std::vector<double> heights;
    };
    std::vector<Direction> directions;
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const glm::dvec3 normal = glm::normalize(areaVectorOf({a, b, c}));
        if (!isFinite(normal) || directions.size() > 3)
            return;
        const auto known = std::ranges::find_if(
            directions, [&](const Direction& each) { return std::abs(glm::dot(each.normal, normal)) > parallel; });
        Direction& direction = known == directions.end() ? directions.emplace_back(normal) : *known;
        direction.heights.push_back(glm::dot(direction.normal, a));
    });
    const auto isPair = [](const Direction& direction) {
        const auto [low, high] = std::ranges::minmax(direction.heights);
        return high > low && std::ranges::all_of(direction.heights, [&](double height) {
                   return std::min(height - low, high - height) <= 0.005 * (high - low);
               });
    };
    return directions.size() == 3 && std::ranges::all_of(directions, isPair);
}

/// The greatest distance of a vertex from a point, with each offset first put through `projection`.
double reachFrom(const Mesh& mesh, const glm::dvec3& centre, const glm::dmat3& projection)
{
    double reach = 0;
    for (const MeshPart& part : mesh.parts)
        for (const Vertex& vertex : part.vertices)
            reach = std::max(reach, glm::length(projection * (glm::dvec3(vertex.position) - centre)));
    return reach;
}

Fitted fitSphere(const Mesh& mesh)
{
    return {.solid = Sphere{reachFrom(mesh, mesh.bounds.centre(), glm::dmat3(1))}, .pose = {mesh.bounds.centre()}};
}

glm::dvec3 vertexFurthestFrom(const Mesh& mesh, const glm::dvec3& point)
{
    glm::dvec3 furthest = point;
    for (const MeshPart& part : mesh.parts)
        for (const Vertex& vertex : part.vertices)
            if (glm::distance(glm::dvec3(vertex.position), point) > glm::distance(furthest, point))
                furthest = vertex.position;
    return furthest;
}

/// As in Unreal, its axis joins the two vertices that lie furthest apart.
Fitted fitCapsule(const Mesh& mesh)
{
    const glm::dvec3 end = vertexFurthestFrom(mesh, vertexFurthestFrom(mesh, mesh.bounds.centre()));
    const glm::dvec3 span = end - vertexFurthestFrom(mesh, end);
    const glm::dvec3 axis =
        glm::length(span) > 0 ? glm::normalize(span[longestAxis(glm::abs(span))] < 0 ? -span : span) : worldUp;
    const glm::dquat axes = turnBetween({0, 1, 0}, axis);
    const glm::dvec3 centre = end - span / 2.0;
    const double radius = reachFrom(mesh, centre, glm::dmat3(1) - glm::outerProduct(axis, axis));
    return {.solid = Capsule{radius, std::max(glm::length(span), 2 * radius)}, .pose = {centre, axes}};
}

} // namespace

Fitted fit(Fitting fitting, const SharedMesh& mesh)
{
    // Godot, Unity and Unreal all let things pass a triangle from behind.
    Fitted fitted{TriangleMesh{.mesh = mesh, .isOneSided = true}};
    switch (fitting) {
    case Fitting::Box: fitted = fitBox(*mesh); break;
    case Fitting::Sphere: fitted = fitSphere(*mesh); break;
    case Fitting::Capsule: fitted = fitCapsule(*mesh); break;
    case Fitting::Hull: fitted.solid = convexHull(*mesh); break;
    case Fitting::Triangles: break;
    }
    if (const MassProperties mass = solidMass(fitted.solid, fitted.pose, defaultDensity); mass.mass > 0)
        fitted.mass = mass;
    fitted.proxy = mesh;
    return fitted;
}

Likeness likenessOf(const Fitted& fitted)
{
    const Mesh& mesh = *fitted.proxy;
    return std::visit(Overloaded{
                          [&](const Box& box) {
                              const double volume =
                                  openEdgesOf(mesh) > 0 ? volumeOf(*convexHull(mesh).mesh) : enclosedVolume(mesh);
                              return Likeness{.filled = shareOf(volume, box.size.x * box.size.y * box.size.z, mesh),
                                              .hasSixPlanes = hasSixPlanes(mesh)};
                          },
                          [&](const Sphere&) {
                              const glm::dvec3 size = mesh.bounds.size();
                              return Likeness{.roundness = largest(size) > 0 ? smallest(size) / largest(size) : 1};
                          },
                          [&](const Capsule&) {
                              return Likeness{.filled = shareOf(volumeOf(*convexHull(mesh).mesh),
                                                                fitted.mass.mass / defaultDensity, mesh)};
                          },
                          [&](const Hull& hull) {
                              return Likeness{.filled = shareOf(enclosedVolume(mesh), volumeOf(*hull.mesh), mesh),
                                              .openEdges = openEdgesOf(mesh)};
                          },
                          [](const auto&) { return Likeness(); },
                      },
                      fitted.solid);
}

} // namespace pfb::plain
