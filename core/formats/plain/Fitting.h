#pragma once

#include "core/model/Mass.h"

namespace pfb::plain {

enum class Fitting { Box, Sphere, Capsule, Hull, Triangles };

/// A solid made from a proxy mesh, in the mesh's frame.
struct Fitted {
    Solid solid;
    Pose pose;
    MassProperties mass;
    SharedMesh proxy;
};

/// How well a solid and its proxy agree.
struct Likeness {
    double filled = 1;         ///< Of a box, capsule or hull, the share that the mesh fills.
    double roundness = 1;      ///< Of a sphere's mesh, the least extent over the greatest.
    std::size_t openEdges = 0; ///< Of a hull's mesh.
    bool hasSixPlanes = true;  ///< Whether a box's mesh has three pairs of parallel planes.
};

/// The solid is as long and as wide as the mesh. A box or capsule is found whichever way it lies in the mesh's frame.
Fitted fit(Fitting fitting, const SharedMesh& mesh);

Likeness likenessOf(const Fitted& fitted);

} // namespace pfb::plain
