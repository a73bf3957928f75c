#pragma once

#include "core/audit/ranking/Access.h"

namespace pfb {

bool hasBarriers(const Prefab& prefab);

/// A note for each barrier that stands in open air between floors that the player reaches.
Findings barriersInAir(const walk::Survey& survey, const Access& access);

} // namespace pfb
