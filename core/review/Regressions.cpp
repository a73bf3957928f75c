#include "core/review/Regressions.h"

#include "core/audit/Audit.h"
#include "core/audit/Causes.h"
#include "core/audit/NewPlaces.h"
#include "core/audit/ranking/Ranking.h"
#include "core/physics/Drop.h"
#include "core/review/WalkChanges.h"
#include "core/rules/Policy.h"

#include <algorithm>

namespace pfb {
namespace {

Report dropReportOf(const LoadedPrefab& loaded)
{
    return applyPolicy(loaded, simulate(setUpDrop(*loaded.prefab, {.keepTracks = false})).findings);
}

/// A version's walk, and its audit as ranked by that.
struct Played {
    walk::Walk walk;
    Findings places;
};

Played played(const LoadedPrefab& loaded)
{
    // Only a request's names can make that fail.
    Played result{walk::walkLevel(loaded, {loaded.config->walk}).value(),
                  audit(*loaded.prefab, loaded.config->audit, FitDetail::None).findings};
    rankPlaces(*result.walk.survey, loaded.config->audit, result.places);
    return result;
}

Findings unexcused(const Findings& places)
{
    return {std::from_range, places | std::views::filter([](const Finding& place) { return place.excuse.empty(); })};
}

/// A new file without a start may be one piece of a level, whose edges others will close.
Findings walkRegressions(const Played& now, const std::optional<Played>& old, const Diff& diff)
{
    const bool isGuessed = now.walk.survey->startKind == walk::StartKind::LargestFloor;
    if (old && (old->walk.survey->isWalked() || !isGuessed))
        return walkChanges(old->walk, now.walk, diff);
    Findings findings = now.walk.findings;
    std::erase_if(findings, [&](const Finding& finding) { return isGuessed && finding.rule != rules::route.id; });
    return findings;
}

/// Each where it was, and where it would be had it gone along with its object.
KnownPlaces knownPlacesOf(const Findings& findings, const Diff& diff)
{
    KnownPlaces known;
    for (const Finding& finding : findings) {
        known.add(finding);
        if (const auto now = diff.matching.newOfOld[*finding.object]) {
            const glm::dmat4& was = diff.before->objects[*finding.object].world;
            const glm::dmat4& is = diff.after->objects[*now].world;
            if (was != is)
                known.add(finding, is * glm::inverse(was));
        }
    }
    return known;
}

void addPhysics(const CheckedPrefab& before, const CheckedPrefab& after, const Diff& diff, bool trustsOld,
                Findings& findings)
{
    const Played now = played(after);
    const std::optional<Played> old = trustsOld ? std::optional(played(before)) : std::nullopt;
    findings.append_range(walkRegressions(now, old, diff));

    // An old hole that the player has been given a way to is news.
    KnownPlaces minded = old ? knownPlacesOf(unexcused(old->places), diff) : KnownPlaces();
    const AuditSettings& settings = after.config->audit;
    Findings newPlaces;
    for (const Finding& finding : unexcused(now.places))
        newPlaces.append_range(minded.newPartsOf(finding, settings));
    // The checks have given the causes that are new.
    for (Finding& finding : withCauses(*after.prefab, std::move(newPlaces)))
        if (faultOf(finding) || finding.rule == rules::colliderMissing.id || finding.rule == rules::noCollision.id)
            findings.push_back(std::move(finding));

    Findings falls = dropReportOf(after).findings;
    if (trustsOld && !falls.empty())
        falls = findingsOnlyIn(falls, dropReportOf(before), *diff.before, diff.matching.oldOfNew);
    KnownPlaces known = old && !falls.empty() ? knownPlacesOf(old->places, diff) : KnownPlaces();
    // The rain falls elsewhere once the level has grown, and may then find a hole that is not new.
    const bool isRain =
        std::ranges::none_of(diff.after->bodies, [](const Body& body) { return body.role == Role::Dynamic; });
    std::erase_if(falls, [&](const Finding& fall) {
        return isRain && fall.rule == rules::fellThrough.id && known.hadHoleAt(*fall.position, settings);
    });
    if (std::ranges::contains(findings, rules::noCollision.id, &Finding::rule))
        std::erase_if(falls, [](const Finding& fall) { return fall.rule == rules::noCollision.id; });
    findings.append_range(falls);
}

} // namespace

Report regressionsOf(const CheckedPrefab& before, const CheckedPrefab& after, const Diff& diff, bool trustsOld)
{
    Findings findings = trustsOld ? diff.newFindings : after.report.findings;
    std::erase_if(findings, [](const Finding& finding) {
        return std::ranges::contains(rules::ofUnreadParts, finding.rule, &Rule::id);
    });
    if (after.prefab->objects.empty())
        return reportOn(after, std::move(findings));

    if (!diff.before->shapes.empty() || !diff.after->shapes.empty())
        addPhysics(before, after, diff, trustsOld, findings);
    else if (std::ranges::any_of(diff.after->objects, &Object::isDrawn)) // A mere model is not full of holes.
        report(findings, rules::noCollision, std::nullopt,
               "It has no collision at all, so it was neither dropped nor audited.", "")
            .severity = Severity::Note;
    return reportOn(after, std::move(findings));
}

} // namespace pfb
