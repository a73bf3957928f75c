#pragma once

#include "core/diff/Diff.h"
#include "core/walk/Walk.h"

namespace pfb {

/// What a change did to the player: the walk's findings that are new, and the places that it no longer reaches or now
/// does.
Findings walkChanges(const walk::Walk& before, const walk::Walk& after, const Diff& diff);

} // namespace pfb
