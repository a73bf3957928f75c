#pragma once

#include "core/audit/Audit.h"
#include "core/audit/Obstacle.h"

namespace pfb {

/// One fit for each mesh that has collision, and for each static body that stands alone, which is measured against
/// the nearest of `visible`.
std::vector<Fit> measureFits(const Prefab& prefab, const Obstacles& visible, TriangleTrees& trees,
                             const AuditOptions& options);

} // namespace pfb
