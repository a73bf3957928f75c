#pragma once

#include "core/assets/RawScene.h"

namespace pfb::godot {

struct Naming {
    bool isGodot3 = false;
    std::string reserved; ///< The scene's own name, where that is taken first.
};

/// Gives a model's nodes the names that Godot's glTF importer does: without some characters, and unique in the file.
void renameNodes(RawScene& scene, const Naming& naming);

} // namespace pfb::godot
