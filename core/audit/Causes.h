#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"

namespace pfb {

/// The audit's places, after the findings that some of them follow from. Where nothing has collision at all, one
/// finding stands for them.
Findings withCauses(const Prefab& prefab, Findings places);

} // namespace pfb
