#include "core/rules/Checks.h"

#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/ColliderFaults.h"
#include "core/rules/Policy.h"

#include <algorithm>
#include <map>
#include <ranges>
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
    std::erase_if(findings, [&](const Finding& finding) {
        const Object& object = loaded.prefab->objects[finding.object.value()];
        // A part of a node, such as a cell, has that node's source.
        const bool isPart = object.parent && !object.origin.id.empty() &&
                            object.source.text() == loaded.prefab->objects[*object.parent].source.text();
        return explained.contains(finding.object) || (isPart && explained.contains(object.parent));
    });
    return findings;
}

/// A fault that is written once is one finding, however many instances have it.
void foldInstances(const Prefab& prefab, Findings& findings)
{
    std::map<std::tuple<std::string, std::filesystem::path, std::string, std::string>,
             std::pair<std::size_t, std::size_t>>
        firsts;
    Findings kept;
    for (Finding& finding : findings) {
        const Object* object = finding.object ? &prefab.objects[*finding.object] : nullptr;
        if (object && !object->origin.id.empty() && finding.source.text().empty())
            finding.source = object->source;
        if (object && !object->origin.id.empty() && !finding.source.text().empty()) {
            auto& [first, count] =
                firsts
                    .try_emplace({finding.rule, finding.source.file, finding.source.text(), finding.message},
                                 kept.size(), 0)
                    .first->second;
            if (++count > 1)
                continue;
        }
        kept.push_back(std::move(finding));
    }
    for (const auto& [first, count] : firsts | std::views::values)
        if (count > 1)
            kept[first].message += formatted(" So it is in {}.", countText(count, "instance"));
    findings = std::move(kept);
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
    foldInstances(*loaded.prefab, findings);
    Report report = applyPolicy(loaded, std::move(findings));
    return {std::move(loaded), std::move(report)};
}

} // namespace pfb
