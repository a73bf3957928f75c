#pragma once

#include "core/diff/Diff.h"
#include "core/rules/Checks.h"

namespace pfb {

/// What the checks, the drop, the walk and the audit find in the new version but not in the old, and the parts of it
/// that could not be read. Without `trustsOld`, every fault counts.
Report regressionsOf(const CheckedPrefab& before, const CheckedPrefab& after, const Diff& diff, bool trustsOld);

} // namespace pfb
