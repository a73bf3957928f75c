#include "core/audit/Fit.h"

#include "core/audit/Faces.h"
#include "core/model/Fingerprint.h"
#include "core/model/Hierarchy.h"
#include "core/tasks/Parallel.h"

#include <algorithm>
#include <map>
#include <unordered_map>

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

std::vector<ShapeId> measuredShapesOf(const CollisionScene& scene, const Body& body)
{
    std::vector<ShapeId> shapes = body.shapes;
    std::erase_if(shapes, [&](ShapeId id) {
        const Shape& shape = scene.prefab().shapes[id];
        return std::holds_alternative<Plane>(shape.solid) ||
               !(body.role == Role::Dynamic ? isSolid(shape) : scene.isObstacle(id));
    });
    return shapes;
}

/// A body wraps its own mesh; failing that, those directly beneath it, or else its parent's.
std::vector<Pairing> pairingsOf(const CollisionScene& scene)
{
    const Prefab& prefab = scene.prefab();
    const Hierarchy hierarchy(prefab);
    const auto hasMesh = [&](ObjectId id) {
        return prefab.objects[id].isDrawn() && prefab.objects[id].mesh->triangleCount() > 0;
    };
    std::map<ObjectId, Pairing> pairings;
    for (const Body& body : prefab.bodies) {
        std::vector<ShapeId> shapes = measuredShapesOf(scene, body);
        // Each cell of a grid is a prop of its own.
        std::erase_if(shapes, [&](ShapeId id) {
            const ObjectId owner = prefab.shapes[id].object;
            const bool isCell = owner != body.object && hasMesh(owner) && body.role == Role::Static;
            if (isCell)
                pairings.try_emplace(owner, Pairing{owner, {owner}}).first->second.shapes.push_back(id);
            return isCell;
        });
        if (body.role == Role::Barrier || shapes.empty())
            continue;
        std::vector<ObjectId> meshes;
        if (hasMesh(body.object))
            meshes = {body.object};
        else
            std::ranges::copy_if(hierarchy.children(body.object), std::back_inserter(meshes),
                                 [&](ObjectId id) { return hasMesh(id) && !pairings.contains(id); });
        if (const auto parent = prefab.objects[body.object].parent; meshes.empty() && parent && hasMesh(*parent))
            meshes = {*parent};
        if (meshes.empty() && body.role == Role::Dynamic) // The scenery around it is not its look.
            continue;
        const ObjectId subject = meshes.empty() ? body.object : meshes.front();
        Pairing& pairing = pairings.try_emplace(subject, Pairing{subject, meshes}).first->second;
        pairing.shapes.append_range(shapes);
    }
    std::vector<Pairing> list;
    list.reserve(pairings.size());
    for (auto& entry : pairings)
        list.push_back(std::move(entry.second));
    return list;
}

/// Equal for copies of one prop, wherever they stand, so that it is measured once.
std::uint64_t fingerprintOf(const Prefab& prefab, const Pairing& pairing)
{
    constexpr double step = 1e-4;
    const Object& object = prefab.objects[pairing.object];
    Fingerprint print;
    if (pairing.meshes.size() != 1)
        return print.add(pairing.object).value();

    const auto addressOf = [](const SharedMesh& mesh) { return reinterpret_cast<std::uintptr_t>(mesh.get()); };
    const glm::dmat4 toOwn = decompose(object.world).pose.inverse().matrix();
    print.add(addressOf(object.mesh)).add(toOwn * object.world, step);
    for (const ShapeId id : pairing.shapes) {
        const Shape& shape = prefab.shapes[id];
        print.add(shape.solid.index()).add(addressOf(meshOf(shape.solid))).add(solidSize(shape.solid), step);
        print.add(toOwn * shape.pose.matrix(), step);
    }
    return print.value();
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

/// A mesh's vertices, and a grid on each face that is larger than a cell; in the mesh's frame.
MeshPart refined(const Mesh& mesh, const glm::dmat4& world, double cell)
{
    const glm::dmat4 toLocal = glm::inverse(world);
    MeshPart all;
    for (const MeshPart& part : mesh.parts) {
        const std::uint32_t first = nextId(all.vertices);
        for (const Vertex& vertex : part.vertices)
            all.vertices.push_back({vertex.position});
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const auto corners = std::span(part.indices).subspan(i, 3);
            const auto at = [&](std::size_t corner) { return part.vertices[corners[corner]].position; };
            const std::optional<Quad> face = faceOf({at(0), at(1), at(2)}, world);
            const glm::ivec2 counts = face ? cellCounts(*face, cell, mostCells) : glm::ivec2(1);
            if (counts == glm::ivec2(1)) {
                all.indices.insert(all.indices.end(), {first + corners[0], first + corners[1], first + corners[2]});
                continue;
            }
            addGridTriangles(all, nextId(all.vertices), counts);
            forEachGridPoint(*face, counts, [&](const glm::dvec3& point) {
                all.vertices.push_back({transformPoint(toLocal, point)});
            });
        }
    }
    return all;
}

/// The greatest of some measures, each of which is told the greatest so far, below which it need not be exact.
double greatestOf(std::size_t count, std::function_ref<double(std::size_t, double)> measure)
{
    constexpr std::size_t perBatch = 8192;
    std::vector<double> greatest(count / perBatch + 1);
    parallelFor(greatest.size(), [&](std::size_t batch) {
        for (std::size_t i = batch * perBatch; i < std::min(count, (batch + 1) * perBatch); ++i)
            greatest[batch] = std::fmax(greatest[batch], measure(i, greatest[batch]));
    });
    return std::ranges::max(greatest);
}

void measureSurface(const Object& object, const Obstacles& collision, bool keepsDistances, Fit& fit)
{
    double cell = largest(object.mesh->bounds.transformed(object.world).size()) / cellsAcrossMesh;
    cell *= object.mesh->triangleCount() > 200 ? 4 : 1;
    // Distance from one convex solid is greatest at a vertex.
    const bool isConvex = collision.all().size() == 1 && !collision.all().front().isTriangles();
    const auto distanceOf = [&](const Vertex& vertex, double enough) {
        const glm::dvec3 point = transformPoint(object.world, vertex.position);
        return isFinite(point) ? collision.distance(point, enough).value_or(0) : 0;
    };
    if (isConvex && !keepsDistances) {
        for (const MeshPart& part : object.mesh->parts)
            for (const Vertex& vertex : part.vertices)
                fit.uncovered = std::max(fit.uncovered, distanceOf(vertex, fit.uncovered));
        return;
    }

    MeshPart part = refined(*object.mesh, object.world, cell);
    fit.uncovered = std::max(fit.uncovered, greatestOf(part.vertices.size(), [&](std::size_t i, double enough) {
                                 const double distance = distanceOf(part.vertices[i], keepsDistances ? 0 : enough);
                                 part.vertices[i].uv.x = static_cast<float>(distance);
                                 return distance;
                             }));
    if (keepsDistances)
        fit.distances = sharedMesh(std::move(part));
}

std::vector<glm::dvec3> samplesOn(const Shape& shape)
{
    const double cell = largest(solidSize(shape.solid)) / cellsAcrossShape;
    std::vector<glm::dvec3> points;
    if (const SharedMesh mesh = meshOf(shape.solid)) {
        const glm::dmat4 world = shape.matrix();
        for (const Vertex& vertex : refined(*mesh, world, cell).vertices)
            points.push_back(transformPoint(world, vertex.position));
    } else {
        forEachFace(shape, [&](const Quad& face) {
            forEachGridPoint(face, cellCounts(face, cell, mostCells),
                             [&](const glm::dvec3& point) { points.push_back(point); });
        });
    }
    std::erase_if(points, [](const glm::dvec3& point) { return !isFinite(point); });
    return points;
}

void measureCollision(const Prefab& prefab, const Obstacles& collision, const Obstacles& surface, Fit& fit)
{
    for (const Obstacle& own : collision.all()) {
        const auto isBuried = [&](const glm::dvec3& point) {
            return std::ranges::any_of(collision.near({point, point}), [&](const Obstacle* other) {
                return other != &own && other->signedDistance(point) < -skin;
            });
        };
        const std::vector<glm::dvec3> points = samplesOn(prefab.shapes[*own.shape()]);
        fit.excess = std::max(fit.excess, greatestOf(points.size(), [&](std::size_t i, double enough) {
                                  const double distance = surface.distance(points[i], enough).value_or(0);
                                  return distance > enough && !isBuried(points[i]) ? distance : 0;
                              }));
    }
}

Fit measure(const CollisionScene& scene, const Pairing& pairing, FitDetail detail)
{
    const Prefab& prefab = scene.prefab();
    std::vector<Obstacle> shapes;
    shapes.reserve(pairing.shapes.size());
    for (const ShapeId id : pairing.shapes)
        shapes.emplace_back(prefab, id);
    std::vector<Obstacle> meshes;
    meshes.reserve(pairing.meshes.size());
    for (const ObjectId id : pairing.meshes)
        meshes.emplace_back(prefab.objects[id].mesh, prefab.objects[id].world, id);
    const Obstacles collision(std::move(shapes));
    const Obstacles own(std::move(meshes));

    Fit fit;
    for (const ObjectId id : pairing.meshes)
        measureSurface(prefab.objects[id], collision, detail == FitDetail::Distances && id == pairing.object, fit);
    measureCollision(prefab, collision, pairing.meshes.empty() ? scene.scenery() : own, fit);
    return fit;
}

} // namespace

std::vector<Fit> measureFits(const CollisionScene& scene, FitDetail detail, const std::stop_token& stop)
{
    const std::vector<Pairing> pairings = pairingsOf(scene);
    std::unordered_map<std::uint64_t, std::size_t> distinctByPrint;
    std::vector<const Pairing*> distinct;
    std::vector<std::size_t> distinctOf;
    for (const Pairing& pairing : pairings) {
        const auto [entry, isNew] =
            distinctByPrint.try_emplace(fingerprintOf(scene.prefab(), pairing), distinct.size());
        if (isNew)
            distinct.push_back(&pairing);
        distinctOf.push_back(entry->second);
    }
    const std::vector<Fit> measured = parallelMap(distinct, [&](const Pairing* pairing) {
        return stop.stop_requested() ? Fit{} : measure(scene, *pairing, detail);
    });

    std::vector<Fit> fits;
    for (std::size_t i = 0; i < pairings.size(); ++i)
        fits.emplace_back(measured[distinctOf[i]]).object = pairings[i].object;
    std::ranges::stable_sort(fits, std::greater(),
                             [](const Fit& fit) { return std::round(std::max(fit.uncovered, fit.excess) * 1e4); });
    return fits;
}

} // namespace pfb
