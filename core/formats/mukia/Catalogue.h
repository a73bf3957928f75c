#pragma once

#include "core/rules/Catalogue.h"

namespace pfb::mukia::rules {

inline constexpr Rule sceneSyntax{"scene-syntax", Severity::Error,
                                  "A line is blank, out of place, or of no form that Mukia knows."};
inline constexpr Rule sceneHierarchy{"scene-hierarchy", Severity::Error,
                                     "An id is repeated or unknown, or a node has a parent that it cannot have."};
inline constexpr Rule sceneUnknownName{"scene-unknown-name", Severity::Error,
                                       "Mukia does not know a node kind, property or type."};
inline constexpr Rule sceneValue{"scene-value", Severity::Error, "A property's value is of the wrong type."};
inline constexpr Rule collisionGroup{"collision-group", Severity::Error, "A collider's group is not registered."};
inline constexpr Rule meshIndices{"mesh-indices", Severity::Warning,
                                  "A mesh's indices do not make whole triangles, or name vertices that it lacks."};

inline constexpr Rule meshKeys{"mesh-keys", Severity::Error, "A mesh lacks one of the four keys that Mukia requires."};
inline constexpr Rule colliderThin{"collider-thin", Severity::Error,
                                   "A collider is thinner than one of Mukia's voxels, so it has no collision."};

inline constexpr std::array all{sceneSyntax,    sceneHierarchy, sceneUnknownName, sceneValue,
                                collisionGroup, meshIndices,    meshKeys,         colliderThin};

} // namespace pfb::mukia::rules
