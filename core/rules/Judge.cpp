#include "core/config/Exceptions.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {

void judge(Prefab& prefab, const Config& config)
{
    prefab.budgets = budgetUse(prefab, config);
    Findings findings = std::exchange(prefab.findings, {});
    for (const auto check :
         {checkFinite, checkShapeSizes, checkDuplicateShapes, checkStrays, checkMarkers, checkBudgets})
        check(prefab, findings);

    const ExceptionFilter exceptions(config, prefab);
    for (Finding& finding : findings) {
        if (const auto chosen = config.severities.find(finding.rule); chosen != config.severities.end()) {
            if (!chosen->second)
                continue;
            finding.severity = *chosen->second;
        }
        if (finding.object && finding.source.text().empty())
            finding.source = prefab.objects[*finding.object].source;
        const auto exception = exceptions.find(finding.rule, finding.object);
        if (exception)
            finding.acceptedBecause = exception->reason;
        (exception ? prefab.accepted : prefab.findings).push_back(std::move(finding));
    }
    std::ranges::stable_sort(prefab.findings, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.rule, a.object) < std::tie(a.severity, b.rule, b.object);
    });
}

} // namespace pfb
