#pragma once

#include "core/formats/rayve/Units.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::rayve {

/// A file, with all that has been worked out about it.
struct Reading {
    const RawScene& scene;
    const std::vector<TypedNode>& nodes;
    const Units& units;
    const TypeTable& types;
    const Options& options;

    int shapeAxis() const { return options.shapeAxis.value_or(scene.header.toolUpAxis); }
};

} // namespace pfb::rayve
