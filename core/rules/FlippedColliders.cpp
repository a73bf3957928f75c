#include "core/model/Closed.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/ColliderFaults.h"
#include "core/tasks/Parallel.h"

#include <algorithm>
#include <unordered_map>

namespace pfb {

namespace {

constexpr int samplesPerShape = 32;
constexpr double leastFlippedArea = 0.25; // m²
constexpr double flattestCeiling = -0.7;  ///< Of a normal's height.
constexpr double clearance = 0.01;        // m
/// Metres. A face with less room beneath it is no ceiling, and one with a floor this close above is that floor's
/// underside.
constexpr double headroom = 1;
constexpr double furthest = 1e6; // m

/// Points spread evenly over the faces that point down, and their whole area.
std::pair<std::vector<glm::dvec3>, double> sampleUndersides(const Obstacle& obstacle, std::size_t triangles)
{
    std::vector<std::pair<double, glm::dvec3>> faces; // The area up to each, and its centre.
    double area = 0;
    for (std::uint32_t index = 0; index < triangles; ++index) {
        const glm::dmat3 corners = obstacle.triangle(index);
        const glm::dvec3 normal = areaVectorOf(corners);
        if (normal.y < flattestCeiling * glm::length(normal))
            faces.emplace_back(area += glm::length(normal), corners * glm::dvec3(1.0 / 3));
    }
    std::vector<glm::dvec3> points;
    for (int sample = 0; area >= leastFlippedArea && std::isfinite(area) && sample < samplesPerShape; ++sample)
        points.push_back(
            std::ranges::lower_bound(faces, area * (sample + 0.5) / samplesPerShape, {}, [](const auto& face) {
                return face.first;
            })->second);
    return {points, area};
}

/// Whether a face that points down can only have been meant to point up.
bool isUpsideDown(const CollisionScene& scene, const Obstacle& obstacle, const glm::dvec3& point)
{
    const glm::dvec3 above = point + worldUp * clearance;
    if (obstacle.holds(above, worldUp) || obstacle.pieceOn(above + worldUp * furthest, point - worldUp * clearance) ||
        scene.blocking().castRay({point + worldUp * headroom, -worldUp}, headroom + clearance))
        return false;
    if (const auto seen = scene.scenery().castRay({above, -worldUp}, 2 * clearance); seen && seen->normal.y > 0)
        return true;
    // Else it may be a ceiling, unless it has no room beneath it. An inside-out slab has a floor of its own there.
    const Ray down{point - worldUp * clearance, -worldUp};
    const auto own = obstacle.castRay(down, furthest);
    return own ? own->distance < 1.5 * headroom : !scene.blocking().castRay(down, furthest);
}

std::optional<ColliderFault> flipOf(const CollisionScene& scene, const Obstacle& obstacle)
{
    const Prefab& prefab = scene.prefab();
    const Shape& shape = prefab.shapes[*obstacle.shape()];
    auto [points, area] = sampleUndersides(obstacle, meshOf(shape.solid)->triangleCount());
    std::erase_if(points, [&](const glm::dvec3& point) { return !isUpsideDown(scene, obstacle, point); });
    area *= static_cast<double>(points.size()) / samplesPerShape;
    if (area < leastFlippedArea)
        return std::nullopt;
    Findings findings;
    report(findings, rules::collisionFlipped, shape.object,
           formatted("About {} m² of its collision faces down, as at {}. Triangles block only from their front, so "
                     "things fall through.",
                     numberText(std::round(10 * area) / 10), pointText(points.front())),
           "Flip those faces, or recalculate the mesh's normals outwards.")
        .position = points.front();
    return ColliderFault{std::move(findings.front()), {prefab.bodies[*shape.body].object}};
}

} // namespace

std::vector<ColliderFault> flippedColliders(const CollisionScene& scene)
{
    const Prefab& prefab = scene.prefab();
    std::unordered_map<const Mesh*, bool> isWhole;
    std::vector<ShapeId> open;
    for (ShapeId id = 0; id < prefab.shapes.size(); ++id) {
        if (!isOneSided(prefab.shapes[id].solid) || !scene.blocks(id))
            continue;
        const SharedMesh mesh = meshOf(prefab.shapes[id].solid);
        const auto [entry, isNew] = isWhole.try_emplace(mesh.get());
        if (isNew)
            entry->second = isClosed(*mesh);
        if (!entry->second)
            open.push_back(id);
    }
    std::vector<ColliderFault> faults;
    for (auto& fault : parallelMap(open, [&](ShapeId id) { return flipOf(scene, Obstacle(prefab, id)); }))
        if (fault)
            faults.push_back(std::move(*fault));
    return faults;
}

} // namespace pfb
