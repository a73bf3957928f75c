#pragma once

#include "core/rules/Rule.h"

/// The rules that hold for every format.
namespace pfb::rules {

inline constexpr Rule unreadable{"unreadable", Severity::Error, "The file, or its prefab.toml, cannot be read."};
inline constexpr Rule missingFile{"missing-file", Severity::Error, "A file that the prefab refers to cannot be found."};
inline constexpr Rule invalidFile{"invalid-file", Severity::Error, "A file that the prefab refers to cannot be used."};
inline constexpr Rule notRead{
    "not-read", Severity::Warning,
    "A part is in a form that only its engine can read. An error in the walk, the drop and the audit, which lack it."};
inline constexpr Rule scripted{"scripted", Severity::Note,
                               "A script or an import step that is not run here may add or change collision."};
inline constexpr Rule nonFinite{"non-finite", Severity::Error, "A transform or vertex is infinite or not a number."};
inline constexpr Rule shapeWithoutSize{"shape-without-size", Severity::Warning,
                                       "A collision shape is flat, or has no size at all."};
inline constexpr Rule shapeDuplicate{"shape-duplicate", Severity::Warning, "Two equal shapes lie in the same place."};
inline constexpr Rule stray{"stray", Severity::Warning, "An object lies far from everything else."};
inline constexpr Rule markerInCollision{"marker-in-collision", Severity::Warning,
                                        "A marker lies inside solid collision."};
inline constexpr Rule missingTexture{"missing-texture", Severity::Warning, "A material's texture cannot be found."};
inline constexpr Rule invalidTexture{"invalid-texture", Severity::Warning, "A material's texture cannot be decoded."};
inline constexpr Rule textureFormat{"texture-format", Severity::Note,
                                    "A base colour texture is in a format that is neither drawn nor checked here."};
inline constexpr Rule colliderScale{"collider-scale", Severity::Warning,
                                    "Collision has the proportions of its mesh, but not its size."};
inline constexpr Rule colliderDisplaced{"collider-displaced", Severity::Warning, "Collision lies away from its mesh."};
inline constexpr Rule collisionFlipped{"collision-flipped", Severity::Warning,
                                       "One-sided collision faces down or inwards, so things pass through it."};
inline constexpr Rule mirrored{"mirrored", Severity::Warning,
                               "A negative scale mirrors a shape, or a mesh of Rayve's."};
inline constexpr Rule meshDuplicate{"mesh-duplicate", Severity::Warning, "One mesh is drawn twice in the same place."};
inline constexpr Rule floating{"floating", Severity::Note,
                               "A static prop hangs a little over a floor, and touches nothing."};
inline constexpr Rule sensorThin{"sensor-thin", Severity::Note, "A sensor is so thin that something fast can skip it."};
inline constexpr Rule markerInSensor{"marker-in-sensor", Severity::Note,
                                     "A player who starts on a marker is inside a small sensor."};
inline constexpr Rule exportScale{
    "export-scale", Severity::Warning,
    "The file was not exported in metres. A note for a plain model whose empties are scaled by that."};
inline constexpr Rule colliderMissing{"collider-missing", Severity::Note,
                                      "Audit: a mesh has no collider of its own, but its engine may generate one."};
inline constexpr Rule budget{"budget", Severity::Error, "The prefab exceeds a budget that prefab.toml sets."};

inline constexpr Rule hole{"hole", Severity::Error,
                           "Audit: visible floor has no collision. A note where the player cannot step on it."};
inline constexpr Rule invisible{"invisible", Severity::Warning,
                                "Audit: there is collision to stand on, where nothing is seen."};
inline constexpr Rule wall{"wall", Severity::Warning,
                           "Audit: a visible wall has no collision, or collision blocks open air."};
inline constexpr Rule unmeasured{"unmeasured", Severity::Error,
                                 "Audit, walk: a part of an object, or the level, is too large to measure."};

inline constexpr Rule noCollision{"no-collision", Severity::Error,
                                  "Drop, audit: nothing in a level blocks. A warning for a prop that is dropped."};
inline constexpr Rule fellOut{"fell-out", Severity::Error, "Drop: a body fell out of the level."};
inline constexpr Rule fellThrough{"fell-through", Severity::Error, "Drop: something fell through a visible floor."};
inline constexpr Rule ejected{"ejected", Severity::Error, "Drop: a body began inside something."};
inline constexpr Rule stillFalling{"still-falling", Severity::Error, "Drop: time ran out while a body was falling."};
inline constexpr Rule stillMoving{"still-moving", Severity::Note,
                                  "Drop: time ran out while a body was rolling, sliding or swinging."};
inline constexpr Rule tooFast{"too-fast", Severity::Error,
                              "Drop: a body needed more substeps than the limit, and may have skipped an obstacle."};
inline constexpr Rule notSimulated{"not-simulated", Severity::Warning,
                                   "Drop: a body or constraint had to be left out."};

inline constexpr Rule leak{"leak", Severity::Error,
                           "Walk: the player can fall out of the level. A note where a sensor catches the fall."};
inline constexpr Rule trap{
    "trap", Severity::Error,
    "Walk: a dead end under 25 m² can be entered but not left. A note if it is larger, or has a sensor."};
inline constexpr Rule startBlocked{"start-blocked", Severity::Error,
                                   "Walk: the player does not fit at a start, or has no floor there."};
inline constexpr Rule route{"route", Severity::Error,
                            "Walk: a promise under [[routes]] is broken, or a --to is not reached."};
inline constexpr Rule unreachable{
    "unreachable", Severity::Warning,
    "Walk: a marker or sensor near walkable floor, or most of the floor, cannot be reached."};
inline constexpr Rule narrowPassage{"narrow-passage", Severity::Warning,
                                    "Walk: a doorway or passage is a little too small for the player."};
inline constexpr Rule stepTooHigh{"step-too-high", Severity::Warning,
                                  "Walk: a flight of stairs has a riser that needs a jump."};
inline constexpr Rule seam{"seam", Severity::Warning,
                           "Walk: collision has a lip of 2 cm or more where the visible floor is flush."};
inline constexpr Rule reachChanged{
    "reach-changed", Severity::Warning,
    "Review: the player can no longer reach a floor. A note for one that can now be reached."};
inline constexpr Rule notCompared{
    "not-compared", Severity::Warning,
    "Review: the old version cannot be read, so every fault counts as new. An error if it has only not been fetched."};

inline constexpr std::array all{unreadable,
                                missingFile,
                                invalidFile,
                                notRead,
                                scripted,
                                nonFinite,
                                shapeWithoutSize,
                                shapeDuplicate,
                                stray,
                                markerInCollision,
                                missingTexture,
                                invalidTexture,
                                textureFormat,
                                colliderScale,
                                colliderDisplaced,
                                collisionFlipped,
                                mirrored,
                                meshDuplicate,
                                floating,
                                sensorThin,
                                markerInSensor,
                                exportScale,
                                colliderMissing,
                                budget,
                                hole,
                                invisible,
                                wall,
                                unmeasured,
                                noCollision,
                                fellOut,
                                fellThrough,
                                ejected,
                                stillFalling,
                                stillMoving,
                                tooFast,
                                notSimulated,
                                leak,
                                trap,
                                startBlocked,
                                route,
                                unreachable,
                                narrowPassage,
                                stepTooHigh,
                                seam,
                                reachChanged,
                                notCompared};

inline constexpr const char* noCollisionFix =
    "Give what is seen collision shapes; \"pfb check\" says if some are misnamed. If the engine makes a plain model's "
    "drawn meshes collide, use --convention meshes.";

/// Each of these means that a part of the prefab is not there to be looked at.
inline constexpr std::array ofUnreadParts{missingFile, invalidFile, notRead, scripted, nonFinite};

} // namespace pfb::rules
