#pragma once

#include "core/assets/RawScene.h"
#include "core/assets/fbx/Document.h"

namespace pfb::fbx {

/// Makes a node the light, camera or LOD group that an element describes, if it does.
void addAttribute(RawNode& node, const Element& attribute);

/// Adds a setting that the artist made, and passes over any other.
void addUserSetting(Properties& properties, const Setting& setting, std::string_view prefix = {});

} // namespace pfb::fbx
