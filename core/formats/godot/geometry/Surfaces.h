#pragma once

#include "core/formats/godot/files/Value.h"
#include "core/formats/godot/geometry/Brush.h"

namespace pfb::godot {

struct Surface {
    MeshPart part; ///< Empty unless it is made of triangles.
    Value material;
    bool hasUvs = false;
};

/// Those of an ArrayMesh of either version. Throws a Refusal if one is damaged.
std::vector<Surface> surfacesOf(const Resource& mesh);

/// A BoxMesh or another of the meshes that Godot works out; nothing for any other class.
std::optional<Drawn> primitiveOf(const Resource& mesh, bool isGodot3);

/// A count of sides or rings, within what is worth drawing.
int sidesOf(const Value& count, int fallback, int most = 64);

} // namespace pfb::godot
