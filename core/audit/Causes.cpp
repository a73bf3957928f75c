#include "core/audit/Causes.h"

#include "core/audit/Fault.h"
#include "core/audit/Regions.h"
#include "core/model/Text.h"
#include "core/rules/ColliderFaults.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace pfb {

namespace {

/// So few places are read as quickly as one message, and say more.
constexpr std::size_t mostPlacesWithoutCollision = 10;

Findings noCollisionIn(const Findings& places)
{
    double floors = 0;
    double walls = 0;
    for (const Finding& place : places)
        (place.rule == rules::hole.id ? floors : walls) += place.area();
    Findings findings;
    report(findings, rules::noCollision, std::nullopt,
           formatted("It has no collision at all, for {} of floor and {} of wall.", areaText(floors), areaText(walls)),
           rules::noCollisionFix)
        .severity = std::ranges::max(places, {}, &Finding::severity).severity;
    return findings;
}

bool lacksCollision(const Finding& place)
{
    return place.rule == rules::hole.id || place.detail == faults::wallWithoutCollision.name;
}

ColliderFault missingCollider(const Prefab& prefab, ObjectId object)
{
    Findings findings;
    report(findings, rules::colliderMissing, object,
           formatted("It has no collider of its own. {} may generate one on import; if not, it blocks nothing.",
                     prefab.settings.collisionGenerator),
           "Give it a collider, or accept this if the generated one will do.");
    return {std::move(findings.front()), {object}};
}

} // namespace

Findings withCauses(const Prefab& prefab, Findings places)
{
    if (prefab.shapes.empty() && places.size() > mostPlacesWithoutCollision)
        return noCollisionIn(places);
    if (places.empty())
        return places;

    std::vector<ColliderFault> faults = colliderFaults(CollisionScene(prefab));
    std::map<ObjectId, std::size_t> faultOfObject;
    for (std::size_t index = 0; index < faults.size(); ++index)
        for (const ObjectId object : faults[index].affected)
            faultOfObject.try_emplace(object, index);

    Findings findings;
    std::set<std::size_t> listed;
    for (Finding& place : places) {
        const ObjectId object = place.object.value();
        if (!prefab.settings.collisionGenerator.empty() && !prefab.objects[object].body && lacksCollision(place) &&
            place.excuse.empty() && faultOfObject.try_emplace(object, faults.size()).second)
            faults.push_back(missingCollider(prefab, object));
        const auto found = faultOfObject.find(object);
        if (found == faultOfObject.end() || place.rule == rules::unmeasured.id)
            continue;
        const Finding& cause = faults[found->second].finding;
        place.cause = {cause.rule, *cause.object};
        if (listed.insert(found->second).second)
            findings.push_back(cause);
    }
    findings.append_range(places | std::views::as_rvalue);
    return findings;
}

} // namespace pfb
