#pragma once

#include "core/assets/RawScene.h"
#include "core/assets/fbx/Document.h"

namespace pfb::fbx {

RawHeader readHeader(const Document& document);

} // namespace pfb::fbx
