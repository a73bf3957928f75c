#pragma once

#include "core/rules/Rule.h"

/// The rules that hold for every format.
namespace pfb::rules {

inline constexpr Rule unreadable{"unreadable", Severity::Error, "The file, or its prefab.toml, cannot be read."};
inline constexpr Rule missingFile{"missing-file", Severity::Error, "A file that the prefab refers to cannot be found."};
inline constexpr Rule invalidFile{"invalid-file", Severity::Error, "A file that the prefab refers to cannot be used."};
inline constexpr Rule nonFinite{"non-finite", Severity::Error, "A transform or vertex is infinite or not a number."};
inline constexpr Rule shapeWithoutSize{"shape-without-size", Severity::Warning,
                                       "A collision shape is flat, or has no size at all."};
inline constexpr Rule shapeDuplicate{"shape-duplicate", Severity::Warning, "Two equal shapes lie in the same place."};
inline constexpr Rule stray{"stray", Severity::Warning, "An object lies far from everything else."};
inline constexpr Rule markerInCollision{"marker-in-collision", Severity::Warning,
                                        "A marker lies inside solid collision."};
inline constexpr Rule missingTexture{"missing-texture", Severity::Warning, "A material's texture cannot be found."};
inline constexpr Rule budget{"budget", Severity::Error, "The prefab exceeds a budget that prefab.toml sets."};

// The audit's. They are listed with the rest so that prefab.toml can name them.
inline constexpr Rule hole{"hole", Severity::Error,
                           "Audit: visible floor has no collision. A warning where something catches the fall."};
inline constexpr Rule invisible{"invisible", Severity::Warning,
                                "Audit: there is collision to stand on, where nothing is seen."};
inline constexpr Rule wall{"wall", Severity::Warning,
                           "Audit: a visible wall has no collision, or collision blocks open air."};
inline constexpr Rule unmeasured{
    "unmeasured", Severity::Error,
    "Audit: an object is too large to sample. Look for a stray vertex, or raise the cell size."};

inline constexpr std::array all{unreadable,     missingFile, invalidFile,       nonFinite,      shapeWithoutSize,
                                shapeDuplicate, stray,       markerInCollision, missingTexture, budget};

} // namespace pfb::rules
