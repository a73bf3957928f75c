#include "viewer/scene/Picking.h"

#include "core/collision/Obstacle.h"
#include "core/model/Measure.h"
#include "viewer/scene/Icons.h"
#include "viewer/scene/ShapePieces.h"

#include <algorithm>

namespace pfb {
namespace {

constexpr double never = std::numeric_limits<double>::max();

double distanceTo(const View& view, const Ray& ray, const Mesh& mesh, const glm::dmat4& world)
{
    const auto hit =
        castRay(ray, never, mesh, world, [&](const MeshHit& met) { return !view.cutsAway(ray.at(met.distance)); });
    return hit ? hit->distance : never;
}

struct Candidate {
    enum Tier { Icon, Surface, Wrapping };

    Tier tier;
    double distance;
    Hit hit;
};

class Picker {
public:
    Picker(const View& view, const glm::dvec2& pixel)
        : m_view(view), m_prefab(*view.prefab), m_pixel(pixel), m_ray(view.camera.rayThrough(pixel, view.screen())),
          m_meshWasHit(m_prefab.objects.size()), m_pieces(contentBounds(m_prefab), false)
    {
    }

    std::vector<Hit> pick() &&
    {
        for (ObjectId id = 0; id < m_prefab.objects.size(); ++id)
            if (!m_view.hides(id))
                tryObject(id);
        for (const Shape& shape : m_prefab.shapes)
            if (m_view.display.overlays.shows(overlayOf(m_prefab, shape)) && !m_meshWasHit[shape.object] &&
                !m_view.hides(shape.object))
                tryShape(shape);
        std::ranges::stable_sort(m_candidates, {}, [](const Candidate& c) { return std::pair(c.tier, c.distance); });
        std::vector<Hit> hits(m_candidates.size());
        std::ranges::transform(m_candidates, hits.begin(), &Candidate::hit);
        return hits;
    }

private:
    void tryObject(ObjectId id)
    {
        const Object& object = m_prefab.objects[id];
        const glm::dmat4 world = m_view.moved(id, object.world);
        if (const auto icon = iconOverlayOf(object);
            icon && m_view.display.overlays.shows(*icon) && !m_view.cutsAway(world[3])) {
            const auto at = m_view.camera.project(world[3], m_view.screen());
            if (at && glm::distance(*at, m_pixel) <= iconPixels * iconScale(*icon) / 2)
                m_candidates.push_back({Candidate::Icon, glm::distance(*at, m_pixel), {id, world[3]}});
        }
        if (!object.isDrawn() || m_view.display.shading == Shading::CollisionOnly)
            return;
        const double distance = distanceTo(m_view, m_ray, *object.mesh, world);
        m_meshWasHit[id] = distance < never;
        if (m_meshWasHit[id])
            m_candidates.push_back({Candidate::Surface, distance, {id, m_ray.at(distance)}});
    }

    void tryShape(const Shape& shape)
    {
        double distance = never;
        for (const ShapePiece& piece : m_pieces.of(shape))
            distance = std::min(
                distance, distanceTo(m_view, m_ray, *piece.figure->surface, m_view.moved(shape.object, piece.world)));
        const bool wraps = shape.body && m_meshWasHit[m_prefab.bodies[*shape.body].object];
        if (distance < never)
            m_candidates.push_back(
                {wraps ? Candidate::Wrapping : Candidate::Surface, distance, {shape.object, m_ray.at(distance)}});
    }

    const View& m_view;
    const Prefab& m_prefab;
    glm::dvec2 m_pixel;
    Ray m_ray;
    std::vector<bool> m_meshWasHit;
    ShapePieces m_pieces;
    std::vector<Candidate> m_candidates;
};

} // namespace

std::vector<Hit> pick(const View& view, const glm::dvec2& pixel)
{
    return Picker(view, pixel).pick();
}

} // namespace pfb
