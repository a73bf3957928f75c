#pragma once

#include "core/audit/Fault.h"
#include "core/config/Config.h"
#include "core/tasks/Parallel.h"

namespace pfb {

/// How well a mesh and its collision agree, in metres.
struct Fit {
    ObjectId object = 0;
    double uncovered = 0; ///< The furthest that the surface sticks out of the collision.
    double excess = 0;    ///< The furthest that the collision stands off the surface.
    /// The object's mesh cut finer, with each vertex's distance from the collision in `uv.x`, negative inside it.
    SharedMesh distances;
};

struct Audit {
    /// One for each connected stretch of one fault on one object, with its surface. By fault, then the largest first.
    Findings findings;
    std::vector<Fit> fits; ///< Worst first.
};

enum class FitDetail {
    None,
    Worst,
    Distances, ///< For a heat map.
};

/// Measures collision against visible surface. The settings must be valid. Once stopped, its result means nothing.
Audit audit(const Prefab& prefab, const AuditSettings& settings, FitDetail detail = FitDetail::Worst,
            const TaskControl& control = {});

} // namespace pfb
