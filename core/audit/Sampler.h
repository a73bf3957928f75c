#pragma once

#include "core/audit/Audit.h"
#include "core/audit/Obstacle.h"

namespace pfb {

/// What one face is tested for: each of its points needs some obstacle on the segment from `point + from` to
/// `point + to`, unless it is excused.
struct Question {
    glm::dvec3 from;
    glm::dvec3 to;
    bool looksOnlyDown = false; ///< From a floor.
    std::function<bool(const glm::dvec3&)> isExcused;
    /// Whether anything in a region might excuse a point there.
    std::function<bool(const Bounds&)> mayExcuse;
    bool refinesEdges = false; ///< Samples the rim of a fault more finely, for a truer area.
};

/// What is left of the work that one object may take, counted in samples.
using Allowance = std::int64_t;

/// Appends the parts of a face that fail. Stretches that one convex piece covers, or that nothing is near, are settled
/// whole, so the cost mostly follows the length of the seams, not the area. It stops once `allowance` is below zero.
void findUncovered(const Quad& face, const Question& question, const std::vector<const Obstacle*>& obstacles,
                   double cell, Allowance& allowance, std::vector<Quad>& uncovered);

} // namespace pfb
