#include "core/walk/Walk.h"

#include "core/config/Exceptions.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/Sites.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pfb::walk {

namespace {

/// Whether the player falls into a sensor on its way out of the level or down to a lower floor.
bool isPassedInFall(const Survey& survey, const Site& site)
{
    const Prefab& prefab = survey.prefab();
    const std::optional<BodyId> body = site.object ? prefab.objects[*site.object].body : std::nullopt;
    if (!body || prefab.bodies[*body].role != Role::Sensor)
        return false;
    const auto isOwn = [&](const Obstacle& sensor) { return prefab.shapes[*sensor.shape()].body == body; };
    return std::ranges::any_of(survey.reach->graph().links(), [&](const Link& link) {
        if (!survey.reach->isRegionReached(link.fromRegion))
            return false;
        const double top = survey.reach->graph().feetOf(link.from).y;
        const double depth = link.to == outside ? 1e5 : top - link.end.feet.y;
        return depth > survey.player.height &&
               survey.scene.triggers().castRay({pointAt(planOf(link.end.feet), top), -worldUp}, depth, isOwn);
    });
}

class TargetJudge {
public:
    explicit TargetJudge(const Survey& survey) : m_survey(survey) {}

    /// Seeks what keeps the player from all of these at once, side by side.
    void prepare(const std::vector<Site>& sites)
    {
        for (const std::optional<NodeId> node :
             parallelMap(sites, [&](const Site& site) { return nodeAt(m_survey, site); }))
            if (node && !m_survey.reach->isReached(*node))
                m_obstructions.try_emplace(m_survey.reach->areaOf(*node));
        const std::vector areas(std::from_range, m_obstructions | std::views::keys);
        parallelFor(areas.size(), [&](std::size_t index) {
            m_obstructions.at(areas[index]) = obstructionBefore(*m_survey.reach, areas[index]);
        });
    }

    /// Also gives the node from which it is touched.
    std::pair<Target, std::optional<NodeId>> judge(const Site& site, bool isAskedFor)
    {
        Target target{site, false, isAskedFor, Obstruction()};
        const std::optional<NodeId> node = m_survey.isWalked() ? nodeAt(m_survey, site) : std::nullopt;
        if ((node && m_survey.reach->isReached(*node)) || (m_survey.isWalked() && isPassedInFall(m_survey, site))) {
            target.isReached = true;
            target.obstruction.reset();
        } else if (node) {
            const auto [known, isNew] = m_obstructions.try_emplace(m_survey.reach->areaOf(*node));
            target.obstruction =
                isNew ? known->second = obstructionBefore(*m_survey.reach, known->first) : known->second;
        } else {
            target.isNearFloor = false;
        }
        return {target, target.isReached && node && m_survey.reach->isReached(*node) ? node : std::nullopt};
    }

private:
    const Survey& m_survey;
    std::map<std::uint32_t, Obstruction> m_obstructions; ///< By area.
};

std::string avoidingText(const Survey& survey)
{
    std::vector<std::string> names;
    names.reserve(survey.avoided.size());
    for (const ObjectId object : survey.avoided)
        names.push_back(survey.prefab().objects[object].path);
    return names.empty() ? "" : " without touching " + listText(names);
}

void reportUnreached(Findings& findings, const Survey& survey, const Target& target)
{
    const Obstruction& obstruction = *target.obstruction;
    const std::string subject = target.object ? "It" : pointText(target.position);
    Finding& finding =
        report(findings, target.isAskedFor ? rules::route : rules::unreachable, target.object,
               formatted("{} cannot be reached{}: {}.", subject, avoidingText(survey), whyNotReached(survey, target)),
               obstruction.cause == Obstruction::Cause::Blocked
                   ? "Open a way to it, or move it."
                   : "Ease that obstacle, or open another way. If your player can do more, say so under [player].");
    finding.position = obstruction.at.value_or(target.position);
}

void judgeTargets(Walk& walk, const std::vector<Site>& asked)
{
    const Survey& survey = *walk.survey;
    TargetJudge judge(survey);
    const auto isAmong = [](const auto& sites, const Site& site) {
        return std::ranges::contains(sites, site.object, &Site::object);
    };
    std::vector<Site> sites = asked;
    for (const Site& site : survey.isWalked() ? landmarksOf(survey.scene) : std::vector<Site>())
        if (!isAmong(asked, site) && !isAmong(survey.starts, site) &&
            !std::ranges::contains(survey.avoided, *site.object))
            sites.push_back(site);
    if (survey.isWalked())
        judge.prepare(sites);
    for (const Site& site : sites)
        walk.targets.push_back(judge.judge(site, walk.targets.size() < asked.size()).first);
    for (const Target& target : walk.targets)
        if (!target.isReached &&
            (target.isAskedFor || (target.isNearFloor && !survey.prefab().objects[*target.object].isSocket)))
            reportUnreached(walk.findings, survey, target);
}

/// A player who is too large for the way out of its first room finds no fault anywhere else.
void checkLargestFloor(Walk& walk)
{
    using enum Obstruction::Cause;
    const Survey& survey = *walk.survey;
    const std::vector<double> sizes = survey.reach->floorAreas();
    const auto largest = std::ranges::max_element(sizes);
    if (largest == sizes.end() || *largest < std::max(2 * survey.area, leastFloor))
        return;
    const Target target{
        {}, false, false, obstructionBefore(*survey.reach, static_cast<std::uint32_t>(largest - sizes.begin()))};
    if (target.obstruction->cause == Narrow || target.obstruction->cause == Low)
        report(
            walk.findings, rules::unreachable, target.obstruction->object,
            formatted("Most of the floor, {:.0f} m², cannot be reached: {}.", *largest, whyNotReached(survey, target)),
            "Make that large enough, or set the size of your player under [player].")
            .position = target.obstruction->at;
}

void checkRoute(Walk& walk, const Route& route, Request request, const TaskControl& control)
{
    const Prefab& prefab = walk.survey->prefab();
    const bool isUsual = route.from.empty() && route.avoiding.empty() && request.avoid.empty();
    request.from = route.from.empty() ? request.from : route.from;
    request.avoid = route.avoiding;
    const Result<std::vector<Site>> goals = sitesNamed(prefab, route.to);
    const Result<SharedSurvey> survey = goals.and_then(
        [&](const auto&) { return isUsual ? walk.survey : Survey::of(prefab, request, {control.stop}); });
    if (!survey || !(*survey)->isWalked()) {
        report(walk.findings, rules::route, std::nullopt,
               formatted("The route to {} cannot be checked: {}.", joined(route.to),
                         survey ? "the player has nowhere to start" : survey.error().cause),
               "Correct the names under [[routes]], or narrow its \"file\".");
        return;
    }
    TargetJudge judge(**survey);
    Inquiry inquiry{**survey, *(*survey)->reach, PathFinder(*(*survey)->reach), walk};
    for (const Site& goal : *goals) {
        const auto [target, node] = judge.judge(goal, true);
        if (route.isPossible && !target.isReached)
            reportUnreached(walk.findings, **survey, target);
        if (route.isPossible || !target.isReached)
            continue;
        Finding& finding = report(walk.findings, rules::route, goal.object,
                                  formatted("{} can be reached{}, though prefab.toml promises that it cannot.",
                                            goal.object ? "It" : pointText(goal.position), avoidingText(**survey)),
                                  "Close the way that the path shows.");
        finding.position = goal.position;
        if (node)
            inquiry.prove(finding, *node);
    }
}

} // namespace

std::string whyNotReached(const Survey& survey, const Target& target)
{
    const Obstruction& obstruction = target.obstruction.value();
    if (!survey.isWalked() || !target.isNearFloor)
        return survey.isWalked() ? "there is no room to stand near it" : "the player has nowhere to start";
    const std::string where = obstruction.at ? "at " + placeText(*obstruction.at) : "";
    if (obstruction.cause != Obstruction::Cause::Blocked)
        return formatted("{} there is {}", where, obstruction.text(survey.player));
    return obstruction.object
               ? formatted("{} is in the way {}", survey.prefab().objects[*obstruction.object].path, where)
               : "no floor that is reached lies near it";
}

Result<Walk> walkLevel(const LoadedPrefab& loaded, const Request& request, const TaskControl& control)
{
    const Result<std::vector<Site>> asked = sitesNamed(*loaded.prefab, request.to);
    const Result<SharedSurvey> survey =
        asked.and_then([&](const auto&) { return Survey::of(*loaded.prefab, request, control); });
    if (!survey)
        return std::unexpected(survey.error());
    Walk walk{.survey = *survey, .findings = (*survey)->findings};
    if (control.stop.stop_requested())
        return walk;
    if (walk.survey->isWalked()) {
        const Reach& reach = *walk.survey->reach;
        Inquiry inquiry{*walk.survey, reach, PathFinder(reach), walk};
        for (const auto find : {findLeaks, findTraps, findNarrowPassages, findHighSteps, findSeams})
            find(inquiry);
        checkLargestFloor(walk);
    }
    judgeTargets(walk, *asked);
    // Without a file, a promise holds for the levels, and not for every prop.
    for (const Route& route : request.settings.routes)
        if (matchesFile(route.file, loaded) && (!route.file.empty() || !walk.survey->starts.empty()))
            checkRoute(walk, route, request, control);
    return walk;
}

} // namespace pfb::walk
