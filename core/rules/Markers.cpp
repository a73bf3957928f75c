#include "core/collision/CollisionScene.h"
#include "core/model/Closed.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {
namespace {

/// Metres. A marker set on a surface by eye may sink in a little.
constexpr double tolerance = 0.02;
/// Metres. What appears at a marker on a floor stands at least this high.
constexpr double kneeHeight = 0.25;

class MarkerCheck {
public:
    explicit MarkerCheck(const CollisionScene& scene) : m_prefab(scene.prefab()), m_scene(scene) {}

    /// The solid that a marker lies in, and how deep.
    std::pair<const Obstacle*, double> enclosureOf(const Object& marker)
    {
        const glm::dvec3 at = marker.position();
        std::vector<const Obstacle*> nearby = m_scene.solids().near(Bounds{at, at}.grown(tolerance));
        // A marker inside the moving body that carries it is a pivot.
        std::erase_if(nearby, [&](const Obstacle* obstacle) {
            const Body& body = m_prefab.bodies[*m_prefab.shapes[*obstacle->shape()].body];
            return !m_scene.isObstacle(*obstacle->shape()) ||
                   (body.role == Role::Dynamic && marker.parent == body.object);
        });

        std::pair<const Obstacle*, double> deepest{nullptr, tolerance};
        for (const Obstacle* obstacle : nearby) {
            // At the foot of a wall a marker is hardly inside it, and may be deeper in the floor. Just under a ceiling
            // it stands on nothing.
            const auto isFloor = [&](const Obstacle& other) {
                return &other != obstacle && m_scene.isObstacle(*other.shape());
            };
            const double atKnee = depthIn(*obstacle, at + worldUp * kneeHeight);
            if (atKnee > tolerance && obstacle->signedDistance(at) <= tolerance &&
                !m_scene.solids().overlapping({at, at, 2 * tolerance}, isFloor).empty())
                return {obstacle, atKnee};
            if (const double depth = depthIn(*obstacle, at); depth > deepest.second)
                deepest = {obstacle, depth};
        }
        return deepest;
    }

private:
    /// Only triangles that are closed have an inside.
    double depthIn(const Obstacle& obstacle, const glm::dvec3& point)
    {
        if (obstacle.isTriangles()) {
            const SharedMesh mesh = meshOf(m_prefab.shapes[*obstacle.shape()].solid);
            const auto [closed, isNew] = m_isClosed.try_emplace(mesh.get());
            if (isNew)
                closed->second = isClosed(*mesh);
            if (!closed->second)
                return 0;
        }
        return -obstacle.signedDistance(point);
    }

    const Prefab& m_prefab;
    const CollisionScene& m_scene;
    std::map<const Mesh*, bool> m_isClosed;
};

} // namespace

void checkMarkers(const CollisionScene& scene, Findings& findings)
{
    const Prefab& prefab = scene.prefab();
    MarkerCheck check(scene);
    for (ObjectId id = 0; id < prefab.objects.size(); ++id) {
        const Object& marker = prefab.objects[id];
        if (marker.kind != Kind::Marker || marker.isSocket || !marker.isActive)
            continue;
        if (const auto [enclosure, depth] = check.enclosureOf(marker); enclosure)
            report(findings, rules::markerInCollision, id,
                   formatted("It lies {} m inside {}, so whatever appears there is stuck.", numberText(depth),
                             prefab.objects[enclosure->object()].path),
                   "Move it out into the open.")
                .position = marker.position();
    }
}

} // namespace pfb
