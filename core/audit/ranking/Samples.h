#pragma once

#include "core/model/Finding.h"

namespace pfb {

struct SurfacePoint {
    glm::dvec3 position{0};
    glm::dvec3 normal{0};
};

/// Calls `visit` with points all over a surface, about `spacing` metres apart, until it returns true. Returns whether
/// it did. Parts for whose bounds `matters` is false are passed over.
bool findPointOn(const std::vector<Quad>& surface, double spacing, std::function_ref<bool(const Bounds&)> matters,
                 std::function_ref<bool(const SurfacePoint&)> visit);

/// A surface's nearest point. Of one with many patches, only some are tried.
SurfacePoint nearestPointOn(const std::vector<Quad>& surface, const glm::dvec3& point);

} // namespace pfb
