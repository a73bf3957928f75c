#pragma once

#include "core/config/Config.h"
#include "core/rules/Catalogue.h"

namespace pfb {

void checkFinite(const Prefab& prefab, Findings& findings);
void checkShapeSizes(const Prefab& prefab, Findings& findings);
void checkDuplicateShapes(const Prefab& prefab, Findings& findings);
void checkStrays(const Prefab& prefab, Findings& findings);
void checkMarkers(const Prefab& prefab, Findings& findings);
void checkBudgets(const Prefab& prefab, Findings& findings);

std::vector<BudgetUse> budgetUse(const Prefab& prefab, const Config& config);

/// Adds the findings of the checks above to those of the prefab's format, applies the project's severities and
/// exceptions, and sorts them: worst first, then by rule, then in file order.
void judge(Prefab& prefab, const Config& config);

} // namespace pfb
