#include "viewer/scene/Picking.h"

#include "core/model/Measure.h"
#include "viewer/scene/Icons.h"
#include "viewer/scene/ShapePieces.h"

#include <algorithm>

namespace pfb {
namespace {

constexpr double never = std::numeric_limits<double>::max();

bool crosses(const Ray& ray, const Bounds& bounds)
{
    // A little slack, for flat meshes.
    const double slack = largest(bounds.size()) * 1e-6;
    const glm::dvec3 a = (bounds.min - slack - ray.origin) / ray.direction;
    const glm::dvec3 b = (bounds.max + slack - ray.origin) / ray.direction;
    return std::max(0.0, largest(glm::min(a, b))) <= smallest(glm::max(a, b));
}

/// Möller and Trumbore's test. GLM's has a fixed epsilon, which loses small triangles.
double distanceToTriangle(const Ray& ray, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c)
{
    const glm::dvec3 p = glm::cross(ray.direction, c - a);
    const glm::dvec3 q = glm::cross(ray.origin - a, b - a);
    const glm::dvec3 uvt =
        glm::dvec3(glm::dot(ray.origin - a, p), glm::dot(ray.direction, q), glm::dot(c - a, q)) / glm::dot(b - a, p);
    return uvt.x >= 0 && uvt.y >= 0 && uvt.x + uvt.y <= 1 && uvt.z > 0 ? uvt.z : never;
}

double distanceTo(const Ray& ray, const Mesh& mesh, const glm::dmat4& world)
{
    // The direction is not normalised again, so distances along it stay in world metres.
    const glm::dmat3 toLocal = glm::inverse(glm::dmat3(world));
    const Ray local{toLocal * (ray.origin - glm::dvec3(world[3])), toLocal * ray.direction};
    double nearest = never;
    if (crosses(local, mesh.bounds))
        mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
            nearest = std::min(nearest, distanceToTriangle(local, a, b, c));
        });
    return nearest;
}

struct Candidate {
    enum Tier { Icon, Surface, Wrapping };

    Tier tier;
    double distance;
    Hit hit;
};

} // namespace

std::vector<Hit> pick(const View& view, const glm::dvec2& pixel)
{
    const Prefab& prefab = *view.prefab;
    const Ray ray = view.camera.rayThrough(pixel, view.screen());
    std::vector<Candidate> candidates;
    std::vector<bool> meshWasHit(prefab.objects.size());

    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& object = prefab.objects[id];
        const glm::dmat4 world = view.moved(id, object.world);
        if (const auto icon = iconOverlayOf(object.kind); icon && view.overlays.shows(*icon)) {
            const auto at = view.camera.project(world[3], view.screen());
            if (at && glm::distance(*at, pixel) <= iconPixels * iconScale(*icon) / 2)
                candidates.push_back({Candidate::Icon, glm::distance(*at, pixel), {id, world[3]}});
        }
        if (const double distance = object.mesh ? distanceTo(ray, *object.mesh, world) : never; distance < never) {
            candidates.push_back({Candidate::Surface, distance, {id, ray.at(distance)}});
            meshWasHit[id] = true;
        }
    }

    ShapePieces pieces(contentBounds(prefab));
    for (const Shape& shape : prefab.shapes) {
        if (!view.overlays.shows(overlayOf(prefab, shape)) || meshWasHit[shape.object])
            continue;
        double distance = never;
        for (const ShapePiece& piece : pieces.of(shape))
            distance =
                std::min(distance, distanceTo(ray, *piece.figure->surface, view.moved(shape.object, piece.world)));
        const bool wraps = shape.body && meshWasHit[prefab.bodies[*shape.body].object];
        if (distance < never)
            candidates.push_back(
                {wraps ? Candidate::Wrapping : Candidate::Surface, distance, {shape.object, ray.at(distance)}});
    }

    std::ranges::stable_sort(candidates, {}, [](const Candidate& c) { return std::pair(c.tier, c.distance); });
    std::vector<Hit> hits(candidates.size());
    std::ranges::transform(candidates, hits.begin(), &Candidate::hit);
    return hits;
}

} // namespace pfb
