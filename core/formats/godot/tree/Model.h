#pragma once

#include "core/formats/Format.h"
#include "core/formats/godot/tree/Tree.h"

namespace pfb::godot {

struct Model {
    /// That of a model that is imported as a mesh has one node, which draws it.
    std::shared_ptr<const Tree> tree;
    Findings findings;
};

/// The scene that Godot's importer makes of the context's file, by its .import settings. It is made once for the
/// project.
const Result<Model>& importedModel(const LoadContext& context, bool isGodot3);

} // namespace pfb::godot
