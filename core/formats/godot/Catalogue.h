#pragma once

#include "core/rules/Catalogue.h"

namespace pfb::godot::rules {

inline constexpr Rule missingResource{
    "missing-resource", Severity::Error,
    "Godot: a script, texture, sound or other resource is missing, so the game cannot load the scene."};
inline constexpr Rule pathCase{"path-case", Severity::Error,
                               "Godot: a path has the wrong letter case, which fails in an exported game."};
inline constexpr Rule uidDuplicate{"uid-duplicate", Severity::Error,
                                   "Godot: two scenes have one uid, so either may be loaded for the other."};
inline constexpr Rule orphan{"orphan", Severity::Warning,
                             "Godot: an override or a child belongs to a node that is gone from its instance."};
inline constexpr Rule shapeWithoutBody{
    "shape-without-body", Severity::Error,
    "Godot: a shape is not a direct child of a body or area, and does nothing. A warning with none above it."};
inline constexpr Rule shapeEmpty{"shape-empty", Severity::Warning,
                                 "Godot: a shape node has no shape or polygon, or a body or area has no shape node."};
inline constexpr Rule shapeStretched{"shape-stretched", Severity::Warning,
                                     "Godot: a shape's world scale is not uniform, or a rigid body has a scale."};
inline constexpr Rule concaveOnMover{"concave-on-mover", Severity::Warning,
                                     "Godot: a rigid body or a character has triangles, or a world boundary."};
inline constexpr Rule wheelWithoutVehicle{"wheel-without-vehicle", Severity::Warning,
                                          "Godot: a wheel is not a direct child of a vehicle."};
inline constexpr Rule jointWithoutBodies{"joint-without-bodies", Severity::Warning,
                                         "Godot: a joint names no body, something that is none, or one body twice."};
inline constexpr Rule cellCollision{
    "cell-collision", Severity::Warning,
    "Godot: a GridMap's item is unknown, or its shapes lie away from its mesh. A note if it has none."};
inline constexpr Rule csgHidden{"csg-hidden", Severity::Warning,
                                "Godot: a hidden CSG node is left out of its root's collision."};
inline constexpr Rule maskUnmet{"mask-unmet", Severity::Warning,
                                "Godot: the mask of a rigid body or a character meets no layer of the level."};

inline constexpr std::array all{missingResource,
                                pathCase,
                                uidDuplicate,
                                orphan,
                                shapeWithoutBody,
                                shapeEmpty,
                                shapeStretched,
                                concaveOnMover,
                                wheelWithoutVehicle,
                                jointWithoutBodies,
                                cellCollision,
                                csgHidden,
                                maskUnmet};

} // namespace pfb::godot::rules
