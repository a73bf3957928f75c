#include "core/review/WalkChanges.h"

#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pfb {

namespace {

/// Metres. Faults of one kind that come this near to each other are the same.
constexpr double sameFault = 0.5;
/// m². Less is the top of a crate.
constexpr double leastChangedFloor = 4;

/// Old surfaces count both where they were, and where they would be had they gone along with their objects.
bool wasThere(const Finding& finding, const Findings& old, const Diff& diff)
{
    std::vector<Bounds> boxes;
    for (const Finding& other : old) {
        if (other.rule != finding.rule || other.severity < finding.severity)
            continue;
        const std::optional<ObjectId> now = other.object ? diff.matching.newOfOld[*other.object] : std::nullopt;
        const glm::dmat4 motion =
            now ? diff.after->objects[*now].world * glm::inverse(diff.before->objects[*other.object].world)
                : glm::dmat4(1);
        const auto add = [&](const Bounds& box) { boxes.append_range(std::array{box, box.transformed(motion)}); };
        add({*other.position, *other.position});
        std::ranges::for_each(other.surface, add, &Quad::bounds);
    }
    const BoundsTree known(boxes);
    const auto isKnown = [&](const Bounds& box) {
        return known.findAny(box.grown(sameFault),
                             [&](std::uint32_t index) { return boxes[index].touches(box.grown(sameFault)); });
    };
    return isKnown({*finding.position, *finding.position}) ||
           std::ranges::any_of(finding.surface, isKnown, &Quad::bounds);
}

/// The areas that are not reached in one version, but most of whose borders are in the other.
std::vector<std::pair<std::uint32_t, glm::dvec3>> reachedOnlyIn(const walk::Reach& other, const walk::Reach& own)
{
    const std::vector<double> sizes = own.floorAreas();
    std::map<std::uint32_t, std::vector<glm::dvec3>> borders;
    for (const walk::Border& border : own.graph().borders())
        if (const std::uint32_t area = own.areas().ofRegion[border.region];
            !own.isAreaReached(area) && sizes[area] >= leastChangedFloor)
            borders[area].push_back(border.stance.feet);
    const double near = own.graph().player().radius / 2;
    const auto isReached = [&](const glm::dvec3& feet) {
        return other.standsIn(Bounds{feet, feet}.grown(near), [](const glm::dvec3&, double) { return true; });
    };
    std::vector<std::pair<std::uint32_t, glm::dvec3>> areas;
    for (const auto& [area, points] : borders)
        if (2 * std::ranges::count_if(points, isReached) > std::ssize(points))
            areas.emplace_back(area,
                               points[walk::middleOf(points, {std::from_range, std::views::iota(0UZ, points.size())})]);
    return areas;
}

void addChangedFloors(const walk::Survey& before, const walk::Survey& after, Findings& findings)
{
    const std::vector<double> sizes = after.reach->floorAreas();
    for (const auto& [area, position] : reachedOnlyIn(*before.reach, *after.reach)) {
        const walk::Target target{{std::nullopt, position}, false, false, walk::obstructionBefore(*after.reach, area)};
        report(findings, rules::reachChanged, target.obstruction->object,
               formatted("{:.0f} m² of floor at {} can no longer be reached: {}.", sizes[area],
                         walk::placeText(position), walk::whyNotReached(after, target)),
               "Open the way again, if it was not meant to close.")
            .position = position;
    }
    const std::vector<double> oldSizes = before.reach->floorAreas();
    for (const auto& [area, position] : reachedOnlyIn(*after.reach, *before.reach)) {
        Finding& finding =
            report(findings, rules::reachChanged, std::nullopt,
                   formatted("{:.0f} m² of floor at {} can now be reached.", oldSizes[area], walk::placeText(position)),
                   "Make sure that the player is meant to get there.");
        finding.position = position;
        finding.severity = Severity::Note;
    }
}

void addChangedTargets(const walk::Walk& before, const walk::Walk& after, const Diff& diff, Findings& findings)
{
    for (const walk::Target& target : after.targets) {
        const std::optional<ObjectId> was = target.object ? diff.matching.oldOfNew[*target.object] : std::nullopt;
        const auto old = std::ranges::find(before.targets, was, &walk::Site::object);
        if (!was || old == before.targets.end() || old->isReached == target.isReached)
            continue;
        std::erase_if(findings, [&](const Finding& other) {
            return other.rule == rules::unreachable.id && other.object == target.object;
        });
        Finding& finding = report(findings, rules::reachChanged, target.object,
                                  target.isReached ? "It can now be reached."
                                                   : formatted("It can no longer be reached: {}.",
                                                               walk::whyNotReached(*after.survey, target)),
                                  target.isReached ? "Make sure that the player is meant to get there."
                                                   : "Open the way again, if it was not meant to close.");
        finding.position = target.position;
        finding.severity = target.isReached ? Severity::Note : finding.severity;
    }
}

} // namespace

Findings walkChanges(const walk::Walk& before, const walk::Walk& after, const Diff& diff)
{
    // These are told apart by their places, since what holds or stops the player there may be any of several objects.
    const auto isPlace = [](const Finding& finding) { return !finding.detail.empty() && finding.position; };
    Findings findings = findingsOnlyIn({std::from_range, after.findings | std::views::filter(std::not_fn(isPlace))},
                                       {before.findings}, *diff.before, diff.matching.oldOfNew);
    for (const Finding& finding : after.findings)
        if (isPlace(finding) && !wasThere(finding, before.findings, diff))
            findings.push_back(finding);
    if (before.survey->isWalked() && after.survey->isWalked()) {
        addChangedTargets(before, after, diff, findings);
        addChangedFloors(*before.survey, *after.survey, findings);
    }
    return findings;
}

} // namespace pfb
