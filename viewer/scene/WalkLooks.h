#pragma once

#include "core/walk/Walk.h"
#include "viewer/scene/Look.h"

namespace pfb {

/// The floor that the player reaches, with the faults on it, and the player at each start.
SharedLook walkLook(const walk::Survey& survey, std::span<const Finding> findings);

/// The paths that lead to findings.
SharedLook pathsLook(std::span<const Finding> findings, const Player& player);

/// The player's capsule, with its feet at a point.
SharedLook playerLook(const Player& player, const glm::dvec3& feet);

/// Lights up sensors.
SharedLook sensorsLook(const Prefab& prefab, const std::vector<BodyId>& sensors);

} // namespace pfb
