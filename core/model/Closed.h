#pragma once

#include "core/model/Mesh.h"

namespace pfb {

/// Whether a mesh has no holes and faces outwards, so that from outside none of its back faces can be seen.
bool isClosed(const Mesh& mesh);

} // namespace pfb
