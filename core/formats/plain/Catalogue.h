#pragma once

#include "core/rules/Rule.h"

namespace pfb::plain::rules {

inline constexpr Rule prefabExtension{"prefab-extension", Severity::Note,
                                      "A plain model has nodes named name__type, as a Rayve prefab does."};
inline constexpr Rule colliderWithoutMesh{"collider-without-mesh", Severity::Error,
                                          "Unreal: a collider's name matches no drawn mesh."};
inline constexpr Rule colliderDeformed{
    "collider-deformed", Severity::Error,
    "Unreal: a UBX_ is not a box, or a USP_ is not round. A warning for a UCP_ that is no capsule."};
inline constexpr Rule colliderConcave{"collider-concave", Severity::Warning, "Unreal: a UCX_ is not convex."};
inline constexpr Rule colliderOpen{"collider-open", Severity::Warning, "Unreal: a UCX_ is not closed."};
inline constexpr Rule colliderOnNull{"collider-on-null", Severity::Warning,
                                     "Unreal, Godot: a node has a collision name, but no mesh to make a shape of."};
inline constexpr Rule colliderNearMiss{
    "collider-near-miss", Severity::Warning,
    "Unreal, Godot: a name looks like collision, but is not. A note in a file with no convention."};
inline constexpr Rule suffixWithoutName{"suffix-without-name", Severity::Error,
                                        "Godot: a -colonly node has nothing before its suffix, and is dropped."};
inline constexpr Rule suffixByAccident{"suffix-by-accident", Severity::Warning,
                                       "Godot: an ordinary name, such as front_wheel, is taken for a suffix."};

inline constexpr Rule colliderAmbiguous{"collider-ambiguous", Severity::Warning,
                                        "Unreal: a collider's name fits two meshes."};
inline constexpr Rule rigidScaled{"rigid-scaled", Severity::Warning,
                                  "Godot: a -rigid node has a scale, which physics resets."};
inline constexpr Rule dracoRefused{"draco-refused", Severity::Error,
                                   "Godot: the file needs Draco, which Godot cannot read."};

inline constexpr std::array all{prefabExtension,  colliderWithoutMesh, colliderDeformed, colliderConcave,
                                colliderOpen,     colliderOnNull,      colliderNearMiss, suffixWithoutName,
                                suffixByAccident, colliderAmbiguous,   rigidScaled,      dracoRefused};

} // namespace pfb::plain::rules
