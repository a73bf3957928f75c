#pragma once

#include "core/model/Id.h"

#include <set>
#include <string>
#include <utility>

namespace pfb {

/// A collision layer, or group. Every shape is on one.
struct Layer {
    std::string name;
};

constexpr LayerId defaultLayer = 0;

template <typename Item>
using Pairs = std::set<std::pair<Id<Item>, Id<Item>>>;

/// The masks of a prefab. In each pair, the first ignores the second; two shapes collide unless each ignores the other.
struct ContactFilter {
    Pairs<Layer> ignoredLayers;
    Pairs<Body> ignoredBodies;
};

} // namespace pfb
