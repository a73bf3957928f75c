#pragma once

#include "viewer/scene/View.h"

#include <QByteArray>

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
};

/// One draw call: either many copies of one piece of geometry, or many pieces merged.
struct Batch {
    Pass pass = Pass::Meshes;
    SharedTexture texture;
    QByteArray vertices; ///< Vertex
    QByteArray indices;  ///< uint32
    QByteArray slotIds;  ///< float; one for each copy if instanced, else one for each vertex.
    bool isInstanced = false;
};

/// A prefab as a few draw calls. Qt3D's cost grows with the square of its entities, so objects never get their own.
struct DrawList {
    std::vector<Slot> slotList;
    std::vector<Batch> batches;
    std::vector<Bounds> closedBounds; ///< Of the meshes whose back faces can be seen only from inside.
};

DrawList buildDrawList(const Prefab& prefab, Shading shading = Shading::Shaded);
DrawList buildDrawList(const std::vector<Annotation>& annotations);

/// Lines one unit apart in the XZ plane; each vertex's normal is the axis that its line crosses.
Batch gridBatch();

} // namespace pfb
