#pragma once

#include "core/audit/Audit.h"

namespace pfb {

/// Joins the patches that lie within `gap` metres of each other. Gives each region its patches and area.
std::vector<Region> mergePatches(const std::vector<Quad>& patches, double gap);

/// The one of `points` that is nearest to the region's centre of area.
glm::dvec3 nearestToMiddle(const Region& region, const std::vector<glm::dvec3>& points);

} // namespace pfb
