#pragma once

#include "core/collision/Obstacles.h"

namespace pfb {

using Nearby = std::vector<const Obstacle*>;

/// Something that a point may be buried in, so that it needs no cover.
struct Enclosure {
    const Obstacle* obstacle = nullptr;
    glm::dvec3 direction{0}; ///< In which triangles must be seen from behind.
    double standOff = 0;     ///< Metres along that direction at which the point is tested.
    bool needsBothWays = false;
};

/// A point is covered if what moves against `direction`, from `ahead` metres in front of it to `behind` metres past it,
/// meets an obstacle.
struct CoverageQuery {
    glm::dvec3 direction = worldUp;
    double behind = 0;
    double ahead = 0;
    double cell = 0.1;        ///< Metres between samples, where a face has to be sampled.
    bool refinesEdges = true; ///< Samples the rim of a fault more finely, for a truer area.
    bool needsFront = false;  ///< Triangles count only if they face along `direction`.
    double margin = skin;     ///< Metres by which triangles are widened.
};

/// What is left of the work that may be done, counted in samples.
using SampleBudget = std::int64_t;

/// Appends the parts of a face that are neither covered nor buried to `uncovered`, and the others to `covered`, if that
/// is given. Triangles are subtracted exactly, and stretches that one convex solid covers or that nothing is near are
/// settled whole, so the cost follows the detail, not the area. It stops once `budget` is below zero.
void splitByCoverage(const Quad& face, const CoverageQuery& query, const Nearby& obstacles,
                     std::span<const Enclosure> enclosures, SampleBudget& budget, std::vector<Quad>& uncovered,
                     std::vector<Quad>* covered = nullptr);

/// The bounds of all that could cover a face.
Bounds reachOf(const Quad& face, const CoverageQuery& query);

} // namespace pfb
