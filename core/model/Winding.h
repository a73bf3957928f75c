#pragma once

#include "core/model/Mesh.h"

namespace pfb {

/// Turns triangles so that neighbours agree, and each connected surface faces outwards, or upwards if it is open.
void unifyWinding(MeshPart& part);

} // namespace pfb
