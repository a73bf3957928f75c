#pragma once

#include "core/formats/Format.h"

namespace pfb {

/// A model file with all its nodes, by the units and axes of its header. `interpret` may give the names a meaning; it
/// gets one object for each node, as yet without paths.
Result<Prefab> readModelFile(const LoadContext& context,
                             const std::function<void(const RawScene&, Prefab&)>& interpret = {});

} // namespace pfb
