#pragma once

#include "core/audit/Audit.h"
#include "core/physics/Recording.h"
#include "viewer/scene/Look.h"

namespace pfb {

/// A person 1.8 m tall, standing on a point.
SharedLook figureLook(const glm::dvec3& position);

/// Where each body has been, and where bodies touch, at one moment of a drop.
SharedLook traceLook(const Recording& recording, double time, bool withTrails, bool withContacts);

QColor colourOf(const Finding& finding);

/// Paints the surface of each finding on the scene.
SharedLook findingsLook(const Prefab& prefab, std::span<const Finding> findings, bool withExcused = false);

/// The prefab with its meshes coloured by their distance from their collision, and the legend for that.
struct HeatMap {
    SharedPrefab prefab;
    SharedLook look;
};

/// The audit must have kept its distances. Colours are at their strongest at `range` metres.
HeatMap heatMap(const Prefab& prefab, const std::vector<Fit>& fits, double range);

} // namespace pfb
