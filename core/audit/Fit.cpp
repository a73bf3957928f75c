#include "core/audit/Fit.h"

#include "core/audit/Faces.h"
#include "core/model/Hierarchy.h"
#include "core/model/Parallel.h"

#include <algorithm>
#include <map>

namespace pfb {
namespace {

/// Surfaces are sampled on a grid of about this many cells across the whole mesh or shape, and at every vertex.
constexpr double cellsAcrossMesh = 32;
constexpr double cellsAcrossShape = 10;
constexpr int mostCells = 64; ///< Along one face; reached only where the size is not finite.

/// Shapes, and the meshes that they are meant to wrap. With no meshes, the shapes stand alone.
struct Pairing {
    ObjectId object = 0;
    std::vector<ObjectId> meshes;
    std::vector<ShapeId> shapes;
};

/// A body wraps its own mesh; failing that, those directly beneath it, or else its parent's.
std::vector<Pairing> pairingsOf(const Prefab& prefab)
{
    const Hierarchy hierarchy(prefab);
    const auto hasMesh = [&](ObjectId id) {
        return prefab.objects[id].mesh && prefab.objects[id].mesh->triangleCount() > 0;
    };
    std::map<ObjectId, Pairing> pairings;
    for (const Body& body : prefab.bodies) {
        if (body.role == Role::Sensor || body.role == Role::Barrier || body.shapes.empty() ||
            std::holds_alternative<Plane>(prefab.shapes[body.shapes[0]].solid))
            continue;
        std::vector<ObjectId> meshes;
        if (hasMesh(body.object))
            meshes = {body.object};
        else
            std::ranges::copy_if(hierarchy.children(body.object), std::back_inserter(meshes), hasMesh);
        if (const auto parent = prefab.objects[body.object].parent; meshes.empty() && parent && hasMesh(*parent))
            meshes = {*parent};
        const ObjectId subject = meshes.empty() ? body.object : meshes.front();
        Pairing& pairing = pairings.try_emplace(subject, Pairing{subject, meshes}).first->second;
        pairing.shapes.insert(pairing.shapes.end(), body.shapes.begin(), body.shapes.end());
    }
    std::vector<Pairing> list;
    list.reserve(pairings.size());
    for (auto& entry : pairings)
        list.push_back(std::move(entry.second));
    return list;
}

/// Equal for copies of one prop, wherever they stand, so that it is measured once.
std::vector<double> signatureOf(const Prefab& prefab, const Pairing& pairing)
{
    const Object& object = prefab.objects[pairing.object];
    if (pairing.meshes.size() != 1)
        return {static_cast<double>(pairing.object)};
    const auto idOf = [](const SharedMesh& mesh) {
        return static_cast<double>(reinterpret_cast<std::uintptr_t>(mesh.get()));
    };
    std::vector values{idOf(object.mesh)};
    const auto add = [&](const glm::dvec3& v) {
        for (int axis = 0; axis < 3; ++axis)
            values.push_back(std::round(v[axis] * 1e4 + 0.137));
    };
    const glm::dmat4 toOwn = decompose(object.world).pose.inverse().matrix();
    const auto addMatrix = [&](const glm::dmat4& world) {
        for (int column = 0; column < 4; ++column)
            add((toOwn * world)[column]);
    };
    addMatrix(object.world);
    for (const ShapeId id : pairing.shapes) {
        const Shape& shape = prefab.shapes[id];
        values.insert(values.end(), {static_cast<double>(shape.solid.index()), idOf(meshOf(shape.solid))});
        add(solidSize(shape.solid));
        addMatrix(shape.pose.matrix());
    }
    return values;
}

template <typename Visit>
void forEachGridPoint(const Quad& face, const glm::ivec2& counts, Visit visit)
{
    for (int v = 0; v <= counts.y; ++v)
        for (int u = 0; u <= counts.x; ++u)
            visit(face.at(1.0 * u / counts.x, 1.0 * v / counts.y));
}

void addGridTriangles(MeshPart& part, std::uint32_t first, const glm::uvec2& counts)
{
    for (std::uint32_t v = 0; v < counts.y; ++v) {
        for (std::uint32_t u = 0; u < counts.x; ++u) {
            const std::uint32_t low = first + v * (counts.x + 1) + u;
            const std::uint32_t high = low + counts.x + 1;
            part.indices.insert(part.indices.end(), {low, low + 1, high + 1, low, high + 1, high});
        }
    }
}

void measureSurface(const Object& object, const Obstacles& collision, bool keepsDistances, Fit& fit)
{
    // Distance from one convex solid is greatest at a vertex.
    if (!keepsDistances && collision.all().size() == 1) {
        for (const MeshPart& part : object.mesh->parts)
            for (const Vertex& vertex : part.vertices)
                fit.uncovered = std::max(
                    fit.uncovered, collision.all()[0].signedDistance(transformPoint(object.world, vertex.position)));
        return;
    }
    const double cell = largest(object.mesh->bounds.transformed(object.world).size()) / cellsAcrossMesh;
    const glm::dmat4 toLocal = glm::inverse(object.world);
    MeshPart part;
    forEachFace(*object.mesh, object.world, [&](const Quad& face) {
        const glm::ivec2 counts = cellCounts(face, object.mesh->triangleCount() > 200 ? 4 * cell : cell, mostCells);
        if (keepsDistances)
            addGridTriangles(part, nextId(part.vertices), counts);
        forEachGridPoint(face, counts, [&](const glm::dvec3& point) {
            const double distance = *collision.distance(point, 0);
            fit.uncovered = std::max(fit.uncovered, distance);
            if (keepsDistances)
                part.vertices.push_back({.position = transformPoint(toLocal, point), .uv = {distance, 0}});
        });
    });
    if (keepsDistances)
        fit.distances = sharedMesh(std::move(part));
}

void measureCollision(const Prefab& prefab, const Pairing& pairing, const Obstacles& collision,
                      const Obstacles& surface, Fit& fit)
{
    for (std::size_t own = 0; own < pairing.shapes.size(); ++own) {
        const Shape& shape = prefab.shapes[pairing.shapes[own]];
        const auto isBuried = [&](const glm::dvec3& point) {
            return std::ranges::any_of(collision.near({point, point}), [&](const Obstacle* other) {
                return other != &collision.all()[own] && other->signedDistance(point) < -0.001;
            });
        };
        forEachFace(shape, [&](const Quad& face) {
            forEachGridPoint(face, cellCounts(face, largest(solidSize(shape.solid)) / cellsAcrossShape, mostCells),
                             [&](const glm::dvec3& point) {
                                 const double distance = surface.distance(point, fit.excess).value_or(0);
                                 if (distance > fit.excess && !isBuried(point))
                                     fit.excess = distance;
                             });
        });
    }
}

Fit measure(const Prefab& prefab, const Pairing& pairing, const Obstacles& visible, TriangleTrees& trees,
            bool keepsDistances)
{
    std::vector<Obstacle> shapes;
    shapes.reserve(pairing.shapes.size());
    for (const ShapeId id : pairing.shapes)
        shapes.emplace_back(prefab.shapes[id], trees);
    std::vector<Obstacle> meshes;
    meshes.reserve(pairing.meshes.size());
    for (const ObjectId id : pairing.meshes)
        meshes.emplace_back(prefab.objects[id], trees);
    const Obstacles collision(std::move(shapes));
    const Obstacles own(std::move(meshes));

    Fit fit;
    for (const ObjectId id : pairing.meshes)
        measureSurface(prefab.objects[id], collision, keepsDistances && id == pairing.object, fit);
    measureCollision(prefab, pairing, collision, pairing.meshes.empty() ? visible : own, fit);
    return fit;
}

} // namespace

std::vector<Fit> measureFits(const Prefab& prefab, const Obstacles& visible, TriangleTrees& trees,
                             const AuditOptions& options)
{
    const std::vector<Pairing> pairings = pairingsOf(prefab);
    std::map<std::vector<double>, std::size_t> distinctBySignature;
    std::vector<const Pairing*> distinct;
    std::vector<std::size_t> distinctOf;
    for (const Pairing& pairing : pairings) {
        const auto [entry, isNew] = distinctBySignature.try_emplace(signatureOf(prefab, pairing), distinct.size());
        if (isNew)
            distinct.push_back(&pairing);
        distinctOf.push_back(entry->second);
    }
    const std::vector<Fit> measured = parallelMap(distinct, [&](const Pairing* pairing) {
        return options.stop.stop_requested() ? Fit{}
                                             : measure(prefab, *pairing, visible, trees, options.keepsDistances);
    });

    std::vector<Fit> fits;
    for (std::size_t i = 0; i < pairings.size(); ++i)
        fits.emplace_back(measured[distinctOf[i]]).object = pairings[i].object;
    std::ranges::stable_sort(fits, std::greater(),
                             [](const Fit& fit) { return std::round(std::max(fit.uncovered, fit.excess) * 1e4); });
    return fits;
}

} // namespace pfb
