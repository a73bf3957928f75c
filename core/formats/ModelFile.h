#pragma once

#include "core/formats/Format.h"

namespace pfb {

/// A model file with all its nodes and no naming convention, by the units and axes of its header.
Result<Prefab> readModelFile(const LoadContext& context);

} // namespace pfb
