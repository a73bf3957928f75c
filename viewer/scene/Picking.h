#pragma once

#include "viewer/scene/View.h"

namespace pfb {

struct Hit {
    ObjectId object = 0;
    glm::dvec3 point{0};
};

/// The visible objects under a pixel, the likeliest first: icons, then meshes and shapes by distance. Collision comes
/// after the mesh that it wraps.
std::vector<Hit> pick(const View& view, const glm::dvec2& pixel);

} // namespace pfb
