#include "core/audit/ranking/Ranking.h"

#include "core/audit/Fault.h"
#include "core/audit/ranking/Barriers.h"
#include "core/audit/ranking/Practice.h"
#include "core/model/Text.h"

#include <algorithm>
#include <map>

namespace pfb {

namespace {

constexpr std::string_view outOfReach = "out of reach";

bool anywhere(const Bounds& /*box*/)
{
    return true;
}

class Ranker {
public:
    Ranker(const walk::Survey& survey, const AuditSettings& settings)
        : access(survey), m_survey(survey), m_practice(survey, settings), m_spacing(survey.player.radius * 0.6)
    {
    }

    void rank(Finding& place) const
    {
        const bool isHole = place.rule == rules::hole.id;
        std::string_view excuse = isHole ? excuseOfHole(place) : excuseOfOther(place);
        place.isReached = excuse != outOfReach;
        if (isHole && (excuse.empty() || (excuse == outOfReach && mayBeTheFloor(place))) && isCovered(place))
            excuse = "collision just above it holds the player";
        if (excuse.empty() && (isHole || place.detail == faults::wallWithoutCollision.name))
            excuse = m_practice.ofObject(*place.object);
        if (excuse.empty() && isHole)
            place.severity = Severity::Error;
        if (excuse.empty() || (excuse == outOfReach && mayBeTheFloor(place)))
            return;
        place.severity = Severity::Note;
        place.excuse = excuse;
        place.message += formatted(" It is only a note: {}.", excuse);
    }

    Access access;

private:
    /// Had it collision, the player might have been taken to start there.
    bool mayBeTheFloor(const Finding& place) const
    {
        const auto isLevel = [](const Quad& patch) {
            return std::abs(patch.areaVector().y) >= 0.97 * glm::length(patch.areaVector());
        };
        return m_survey.startKind == walk::StartKind::LargestFloor && place.rule == rules::hole.id &&
               ((place.area() >= walk::leastFloor && std::ranges::any_of(place.surface, isLevel)) ||
                (place.detail == faults::holeOverNothing.name &&
                 place.position->y < m_survey.starts.front().position.y + m_survey.player.height));
    }

    bool isCovered(const Finding& place) const
    {
        const auto isBare = [&](const SurfacePoint& point) { return !m_practice.isCovered(point); };
        return !isBare(nearestPointOn(place.surface, place.position.value())) &&
               !findPointOn(place.surface, m_spacing, anywhere, isBare);
    }

    bool findTouched(const Finding& place, bool isFloor,
                     std::function_ref<bool(const SurfacePoint&, const glm::dvec3&)> visit) const
    {
        const auto mayTouch = [&](const Bounds& box) { return access.mayTouch(box, isFloor); };
        return mayTouch(place.bounds()) &&
               findPointOn(place.surface, m_spacing, mayTouch, [&](const SurfacePoint& point) {
                   const std::optional<glm::dvec3> stand = access.standFor(point.position, isFloor);
                   return stand && visit(point, *stand);
               });
    }

    /// The player may get on at its rim, but reads it as floor by its middle.
    std::string_view excuseOfHole(const Finding& place) const
    {
        if (!findTouched(place, true, [](const auto&, const auto&) { return true; }) && !access.landsOn(place))
            return outOfReach;
        if (place.detail == faults::holeOverNothing.name)
            return {};
        if (const std::string_view excuse = m_practice.ofShape(place, {}); !excuse.empty())
            return excuse;
        const std::string_view excuse = m_practice.ofHole(nearestPointOn(place.surface, place.position.value()));
        const bool isFloor =
            excuse.empty() || findPointOn(place.surface, m_spacing, anywhere,
                                          [&](const SurfacePoint& point) { return m_practice.ofHole(point).empty(); });
        return isFloor ? "" : excuse;
    }

    std::string_view excuseOfOther(const Finding& place) const
    {
        const bool isFloor = place.rule == rules::invisible.id;
        const bool isBare = place.detail == faults::wallWithoutCollision.name;
        const auto excuseAt = [&](const SurfacePoint& point, const glm::dvec3& stand) {
            if (isFloor)
                return m_practice.ofInvisibleFloor(point);
            return isBare ? m_practice.ofWallWithoutCollision(point, stand, *place.object)
                          : m_practice.ofInvisibleWall(point, stand);
        };
        std::map<std::string_view, int> counts;
        std::string_view whole;
        const bool isDecided = findTouched(place, isFloor, [&](const SurfacePoint& point, const glm::dvec3& stand) {
            if (isBare && counts.empty())
                whole = m_practice.ofShape(place, stand);
            const std::string_view excuse = whole.empty() ? excuseAt(point, stand) : "";
            ++counts[excuse];
            return excuse.empty();
        });
        if (isDecided || counts.empty())
            return isDecided ? whole : outOfReach;
        return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    }

    const walk::Survey& m_survey;
    Practice m_practice;
    double m_spacing;
};

} // namespace

void rankPlaces(const walk::Survey& survey, const AuditSettings& settings, Findings& places,
                const std::stop_token& stop)
{
    for (Finding& place : places)
        place.isReached = true;
    if (!survey.isWalked() || stop.stop_requested())
        return;
    const Ranker ranker(survey, settings);
    parallelFor(places.size(), [&](std::size_t index) {
        if (places[index].rule != rules::unmeasured.id && !stop.stop_requested())
            ranker.rank(places[index]);
    });
    places.append_range(barriersInAir(survey, ranker.access));
}

walk::SharedSurvey rankPlaces(const Prefab& prefab, const PlayerSettings& player, const AuditSettings& settings,
                              Findings& places, const std::stop_token& stop)
{
    if (places.empty() && !hasBarriers(prefab))
        return nullptr;
    // Only a request's names can make that fail, and the settings were checked when they were read.
    const walk::SharedSurvey survey = walk::Survey::of(prefab, {player}, {stop}).value();
    rankPlaces(*survey, settings, places, stop);
    return survey;
}

} // namespace pfb
