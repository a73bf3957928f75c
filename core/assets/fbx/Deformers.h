#pragma once

#include "core/assets/fbx/Polygons.h"

#include <unordered_map>

namespace pfb::fbx {

/// The world transform of each model in the scene.
using Worlds = std::unordered_map<const Element*, glm::dmat4>;

/// A geometry, and where its first model has it.
struct PlacedGeometry {
    const Element* element = nullptr;
    glm::dmat4 world{1};
    glm::dmat4 geometric{1};
};

bool isDeformed(const Element& geometry);

/// Applies a geometry's blend shapes at the weights that they were saved with, and then its skin. Throws Refusal.
void deform(Polygons& polygons, const Document& document, const PlacedGeometry& geometry, const Worlds& worlds);

} // namespace pfb::fbx
