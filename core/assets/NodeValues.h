#pragma once

#include "core/assets/Encoding.h"
#include "core/model/Property.h"

struct aiCamera;
struct aiLight;
struct aiNode;

namespace pfb {

Properties lightValues(const aiLight& light);
Properties cameraValues(const aiCamera& camera, Encoding encoding);
/// Those of a node's properties that neither FBX nor a modelling tool defines.
Properties fbxUserProperties(const aiNode& node, Encoding encoding);

} // namespace pfb
