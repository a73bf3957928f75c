#pragma once

#include "core/config/Config.h"

namespace pfb {

/// Applies the project's severities and exceptions to the findings of any analysis, and sorts them: worst first, then
/// by rule, then in the order given. A cause must be given before what follows from it.
Report applyPolicy(const LoadedPrefab& loaded, Findings findings);

/// The reader's findings that mean that a part of the prefab is not there to be looked at.
Findings unreadParts(const LoadedPrefab& loaded);

/// The report of an analysis other than the checks. What was not looked at never passes, so it has the unread parts
/// too.
Report reportOn(const LoadedPrefab& loaded, Findings findings);

} // namespace pfb
