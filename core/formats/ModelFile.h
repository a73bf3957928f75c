#pragma once

#include "core/formats/Format.h"

#include <functional>

namespace pfb {

/// A scene with one object for each node, by the units and axes of its header. `interpret` may give the names a
/// meaning.
Imported importScene(const RawScene& scene, const LoadContext& context,
                     std::function_ref<void(PrefabBuilder&)> interpret);

/// A model file whose names mean nothing.
Result<Imported> readModelFile(const LoadContext& context);

/// Gives an object its node's light or camera, if it is of that kind.
void addLightOrCamera(Object& object, const RawNode& node);

} // namespace pfb
