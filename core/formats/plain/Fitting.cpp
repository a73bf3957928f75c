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

/// The direction in which a solid's mass is spread furthest: repeated squaring leaves only that in its covariance.
glm::dvec3 lengthAxisOf(const MassProperties& mass, const glm::dvec3& guess)
{
    glm::dmat3 spread = spreadOf(mass.inertia);
    for (int round = 0; round < 10; ++round)
        spread = spread * spread / (trace(spread) * trace(spread));
    const glm::dvec3 axis = glm::normalize(spread * guess);
    // A coarse mesh is never quite symmetric, and an axis of its frame that is this close was surely meant.
    return isFinite(axis) && std::abs(glm::dot(axis, guess)) < 0.9999 ? axis : guess;
}

Fitted fitCapsule(const Mesh& mesh)
{
    const MassProperties mass = enclosedMass(*convexHull(mesh).mesh, 1);
    const glm::dvec3 axis = lengthAxisOf(mass, glm::dmat3(1)[longestAxis(mesh.bounds.size())]);
    const glm::dquat axes = turnBetween({0, 1, 0}, axis);
    const Bounds box = boundsIn(mesh, axes);
    const glm::dvec3 centre = axes * box.centre();
    const double radius = reachFrom(mesh, centre, glm::dmat3(1) - glm::outerProduct(axis, axis));
    return {.solid = Capsule{radius, std::max(box.size().y, 2 * radius)}, .pose = {centre, axes}};
}

} // namespace

Fitted fit(Fitting fitting, const SharedMesh& mesh)
{
    Fitted fitted{TriangleMesh{mesh}};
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
    return std::visit(
        Overloaded{
            [&](const Box& box) {
                const double volume = openEdgesOf(mesh) > 0 ? volumeOf(*convexHull(mesh).mesh) : enclosedVolume(mesh);
                return Likeness{.filled = shareOf(volume, box.size.x * box.size.y * box.size.z, mesh)};
            },
            [&](const Sphere& sphere) {
                return Likeness{.roundness =
                                    sphere.radius > 0 ? smallest(mesh.bounds.size()) / (2 * sphere.radius) : 1};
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
