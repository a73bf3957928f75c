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

/// A node's own values, and its pivot if that is not its origin.
Properties propertiesOf(const RawNode& node, const glm::dmat4& world);

/// Leaves only the first level of each LOD group drawn.
void hideLowerDetail(const RawScene& scene, PrefabBuilder& prefab);

/// Gives an object its node's light or camera, if it is of that kind.
void addLightOrCamera(Object& object, const RawNode& node);

} // namespace pfb
