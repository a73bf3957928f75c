#pragma once

#include "viewer/scene/Batches.h"
#include "viewer/scene/View.h"

namespace pfb {

/// One drawn copy of some geometry. Shaders look up its transform and colour in a table, by its index.
struct Slot {
    std::optional<ObjectId> object; ///< Nothing for an annotation.
    std::optional<Overlay> overlay; ///< Nothing for a mesh.
    glm::dmat4 world{1};
    /// Linear for meshes; as displayed for overlays, whose alpha is that of their fill. Lines and icons with an alpha
    /// of 1 show through meshes.
    glm::vec4 colour{1};
    std::optional<ObjectId> carrier = object; ///< Whose motion it takes.
    /// Of a mesh: its texture is cut away where it has less alpha. Negative if the mesh is see-through.
    float alphaCutoff = 0;

    bool isShownIn(const View& view) const
    {
        return (!overlay || view.display.overlays.shows(*overlay)) && !(object && view.hides(*object)) &&
               isFinite(world);
    }

    glm::dmat4 worldIn(const View& view) const { return carrier ? view.moved(*carrier, world) : world; }
};

/// A prefab as a few draw calls.
struct DrawList {
    std::vector<Slot> slotList;
    std::vector<Batch> batches;
    std::vector<Bounds> closedBounds; ///< Of the meshes whose back faces can be seen only from inside.
};

DrawList buildDrawList(const Prefab& prefab, Shading shading = Shading::Shaded);
DrawList buildDrawList(const std::vector<Annotation>& annotations);

} // namespace pfb
