#include "core/rules/Checks.h"

#include "core/rules/Catalogue.h"
#include "core/rules/ColliderFaults.h"
#include "core/rules/Policy.h"

#include <algorithm>
#include <set>

namespace pfb {

namespace {

/// Where the format has already said what is wrong with an object, these would only be its symptoms.
Findings unexplainedMisfits(const LoadedPrefab& loaded, const CollisionScene& scene)
{
    Findings findings;
    checkDuplicateMeshes(*loaded.prefab, findings);
    for (ColliderFault& fault : colliderFaults(scene))
        findings.push_back(std::move(fault.finding));

    std::set<std::optional<ObjectId>> explained;
    for (const Finding& finding : loaded.readerFindings)
        if (finding.severity > Severity::Note && !std::ranges::contains(rules::all, finding.rule, &Rule::id))
            explained.insert(finding.object);
    std::erase_if(findings, [&](const Finding& finding) { return explained.contains(finding.object); });
    return findings;
}

} // namespace

CheckedPrefab check(LoadedPrefab loaded)
{
    Findings findings = loaded.readerFindings;
    for (const auto rule : {checkShapeSizes, checkDuplicateShapes, checkStrays})
        rule(*loaded.prefab, findings);
    const CollisionScene scene(*loaded.prefab);
    for (const auto rule : {checkMarkers, checkSensors, checkFloating})
        rule(scene, findings);
    findings.append_range(unexplainedMisfits(loaded, scene));
    checkBudgets(*loaded.prefab, *loaded.config, findings);
    std::ranges::stable_sort(findings, {}, &Finding::object);
    Report report = applyPolicy(loaded, std::move(findings));
    return {std::move(loaded), std::move(report)};
}

} // namespace pfb
