#pragma once

#include "core/audit/Audit.h"
#include "core/collision/CollisionScene.h"

namespace pfb {

/// One fit for each mesh that has collision, and for each static body that stands alone, which is measured against
/// the nearest scenery.
std::vector<Fit> measureFits(const CollisionScene& scene, FitDetail detail, const std::stop_token& stop);

} // namespace pfb
