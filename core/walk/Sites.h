#pragma once

#include "core/walk/Walk.h"

namespace pfb::walk {

/// For each name, the point that it spells, or the objects whose path, node or name it matches. Fails for one that
/// gives none.
Result<std::vector<Site>> sitesNamed(const Prefab& prefab, const std::vector<std::string>& names);

/// The markers, empties and moving bodies that are named for the player or its start.
std::vector<Site> namedStarts(const CollisionScene& scene);
/// Those of the engine's own player objects.
std::vector<Site> playerStarts(const Prefab& prefab);
/// With the size and the layers of the first of those, where none are set.
PlayerSettings settingsFor(const Prefab& prefab, PlayerSettings settings);

/// The markers and sensors.
std::vector<Site> landmarksOf(const CollisionScene& scene);

/// A reached node from which the player touches a site; else one that is not reached, if there is any.
std::optional<NodeId> nodeAt(const Survey& survey, const Site& site);

} // namespace pfb::walk
