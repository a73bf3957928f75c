#pragma once

#include "core/diff/Diff.h"
#include "viewer/scene/Look.h"

#include <span>

namespace pfb {

enum class Side { Before, After };

QColor changeColour(ChangeKind kind);

/// Colours what changed on one side's prefab. The new side also gets ghosts of what was removed, moved or reshaped.
SharedLook diffLook(const Diff& diff, Side side);

/// Where the changed objects were and are.
std::vector<Bounds> changeBoxes(const Diff& diff, std::span<const Change> changes);

} // namespace pfb
