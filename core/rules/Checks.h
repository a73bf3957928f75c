#pragma once

#include "core/collision/CollisionScene.h"
#include "core/config/Config.h"
#include "core/rules/Catalogue.h"

namespace pfb {

void checkFinite(const Prefab& prefab, Findings& findings);
void checkShapeSizes(const Prefab& prefab, Findings& findings);
void checkDuplicateShapes(const Prefab& prefab, Findings& findings);
void checkStrays(const Prefab& prefab, Findings& findings);
void checkDuplicateMeshes(const Prefab& prefab, Findings& findings);
void checkMarkers(const CollisionScene& scene, Findings& findings);
void checkSensors(const CollisionScene& scene, Findings& findings);
void checkFloating(const CollisionScene& scene, Findings& findings);
void checkBudgets(const Prefab& prefab, const Config& config, Findings& findings);

/// How much of something a project allows, and how much the prefab has.
struct BudgetUse {
    std::string name;
    std::size_t used = 0;
    std::size_t limit = 0;
};

std::vector<BudgetUse> budgetUse(const Prefab& prefab, const Config& config);

struct CheckedPrefab : LoadedPrefab {
    Report report; ///< Of its reader's findings, and those of the checks above.
};

using SharedChecked = std::shared_ptr<const CheckedPrefab>;

CheckedPrefab check(LoadedPrefab loaded);

} // namespace pfb
