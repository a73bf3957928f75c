#pragma once

#include "core/model/Joint.h"
#include "core/model/Mesh.h"

namespace pfb {

void addLine(MeshPart& lines, const glm::dvec3& from, const glm::dvec3& to);

/// Every edge of every triangle, once.
MeshPart wireLines(const Mesh& mesh);

/// From the origin to 1 on the X axis.
const MeshPart& arrowLines();

/// A joint's axes and limits, in its parent's frame. `size` is the radius of its arcs, in metres.
MeshPart jointLines(const Joint& joint, double size);

} // namespace pfb
