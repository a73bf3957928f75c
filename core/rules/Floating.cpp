#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {

namespace {

/// Metres. A smaller gap is hardly seen, and a larger one is meant, as that of a floating platform is.
constexpr double leastHover = 0.03;
constexpr double mostHover = 0.75;
constexpr double widestProp = 4; // m

std::optional<Contact> floorUnder(const CollisionScene& scene, const Obstacle& prop)
{
    const Bounds& bounds = prop.bounds();
    const auto isOther = [&](const Obstacle& other) { return other.object() != prop.object(); };
    const glm::dvec3 foot(bounds.centre().x, bounds.min.y, bounds.centre().z);
    const std::optional<Contact> floor = scene.scenery().castRay({foot, -worldUp}, mostHover, isOther);
    return floor && floor->distance > leastHover && std::abs(floor->normal.y) > 0.7 ? floor : std::nullopt;
}

bool touchesNothing(const CollisionScene& scene, const Obstacle& prop)
{
    const Bounds reach = prop.bounds().grown(leastHover);
    return std::ranges::none_of(scene.scenery().near(reach),
                                [&](const Obstacle* other) { return other != &prop && other->mayReach(reach); });
}

} // namespace

void checkFloating(const CollisionScene& scene, Findings& findings)
{
    const Prefab& prefab = scene.prefab();
    if (std::ranges::none_of(prefab.bodies, [](const Body& body) { return body.role == Role::Static; }))
        return;
    for (const Obstacle& prop : scene.scenery().all()) {
        const glm::dvec3 size = prop.bounds().size();
        if (!prefab.objects[prop.object()].body || std::max(size.x, size.z) > widestProp)
            continue;
        if (const auto floor = floorUnder(scene, prop); floor && touchesNothing(scene, prop))
            report(findings, rules::floating, prop.object(),
                   formatted("It hangs {} m over {}, and touches nothing.",
                             numberText(std::round(100 * floor->distance) / 100),
                             prefab.objects[floor->obstacle->object()].path),
                   "Set it down, unless it is meant to float.")
                .position = prop.bounds().centre();
    }
}

} // namespace pfb
