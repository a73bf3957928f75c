#pragma once

#include "core/rules/Catalogue.h"

namespace pfb::rayve::rules {

inline constexpr Rule meshScaled{"mesh-scaled", Severity::Error,
                                 "A mesh has scale in its transform, not in its vertices."};
inline constexpr Rule meshWithoutUvs{"mesh-without-uvs", Severity::Error, "A mesh has no UVs, which the engine needs."};
inline constexpr Rule instanceMismatch{"instance-mismatch", Severity::Error,
                                       "Meshes of one name differ, but the engine uses the first for all."};
inline constexpr Rule shapeSizeBaked{"shape-size-baked", Severity::Error,
                                     "A shape's size is in its vertices, which the engine ignores."};
inline constexpr Rule shapeOffsetBaked{"shape-offset-baked", Severity::Error,
                                       "A shape's vertices are off its origin, which is all that the engine sees."};
inline constexpr Rule shapeParent{"shape-parent", Severity::Error, "A shape is not directly under a mesh or field."};
inline constexpr Rule shapeNotUniform{"shape-not-uniform", Severity::Warning,
                                      "A sphere, capsule or cylinder is scaled into a form that it cannot take."};
inline constexpr Rule shapeSheared{"shape-sheared", Severity::Warning,
                                   "A shape is skewed by its parent's uneven scale."};
inline constexpr Rule fieldWithoutShapes{"field-without-shapes", Severity::Error, "A field has no shapes."};
inline constexpr Rule bodyWithoutShapes{"body-without-shapes", Severity::Error, "A dynamic mesh has no shapes."};
inline constexpr Rule nodeKind{"node-kind", Severity::Error, "A type is on the wrong kind of node."};
inline constexpr Rule nameNumbered{"name-numbered", Severity::Error,
                                   "The number that the tool added to a repeated name has become part of the type."};
inline constexpr Rule nameNearMiss{"name-near-miss", Severity::Warning,
                                   "A node has one underscore before a known type, so the engine ignores it."};
inline constexpr Rule typeTypo{"type-typo", Severity::Warning, "A custom type is spelt almost like a known one."};
inline constexpr Rule unknownShapeTypes{"unknown-shape-types", Severity::Warning,
                                        "No shape has a known type, so the project may name its shapes otherwise."};

inline constexpr std::array all{meshScaled,  meshWithoutUvs,  instanceMismatch, shapeSizeBaked,     shapeOffsetBaked,
                                shapeParent, shapeNotUniform, shapeSheared,     fieldWithoutShapes, bodyWithoutShapes,
                                nodeKind,    nameNumbered,    nameNearMiss,     typeTypo,           unknownShapeTypes};

} // namespace pfb::rayve::rules
