#pragma once

#include "core/assets/fbx/Document.h"
#include "core/assets/fbx/Writer.h"

namespace pfb::fbx {

/// A value for each vertex, corner or polygon of a mesh.
struct LayerElement {
    std::string_view mapping;
    std::vector<float> values;
    std::vector<std::int32_t> indices; ///< Empty if the values are in order.

    bool isByVertex() const { return mapping.starts_with("ByVert"); }
};

/// The arrays of one mesh.
struct Polygons {
    std::vector<float> points;
    std::vector<std::int32_t> corners; ///< Indices of points. The last of each polygon has its bits flipped.
    LayerElement normals;
    LayerElement uvs;
    LayerElement colours;
    LayerElement materials; ///< Has only indices, into the materials of its model.

    static std::size_t pointOf(std::int32_t corner) { return corner < 0 ? ~corner : corner; }
};

/// The first record of a kind of layer, such as "LayerElementUV", that a geometry uses.
const Record& layerOf(const Record& geometry, std::string_view kind);

/// Throws Refusal.
Polygons readPolygons(const Document& document, const Record& geometry);

/// Adds a top model with this mesh.
Writer::Id writeModel(Writer& writer, const Polygons& polygons);

} // namespace pfb::fbx
