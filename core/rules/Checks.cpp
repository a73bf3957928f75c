#include "core/rules/Checks.h"

#include "core/rules/Policy.h"

#include <algorithm>

namespace pfb {

CheckedPrefab check(LoadedPrefab loaded)
{
    Findings findings = loaded.readerFindings;
    for (const auto rule : {checkShapeSizes, checkDuplicateShapes, checkStrays, checkMarkers})
        rule(*loaded.prefab, findings);
    checkBudgets(*loaded.prefab, *loaded.config, findings);
    std::ranges::stable_sort(findings, {}, &Finding::object);
    Report report = applyPolicy(loaded, std::move(findings));
    return {std::move(loaded), std::move(report)};
}

} // namespace pfb
