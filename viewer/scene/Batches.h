#pragma once

#include "core/model/Material.h"
#include "viewer/scene/Buffers.h"
#include "viewer/scene/Look.h"

#include <map>

namespace pfb {

/// A texture as a material uses it.
struct TextureUse {
    SharedTexture texture; ///< May be null.
    Sampler sampler;
    bool hasAlpha = false; ///< Else the image's alpha is ignored.

    auto operator<=>(const TextureUse&) const = default;
};

/// One draw call over a batch's vertices.
struct Draw {
    QByteArray indices; ///< uint32
    QByteArray slotIds; ///< float; one for each copy if the batch is instanced, else one for each vertex.
};

/// Where one mesh part lies in its batch. Unless that is instanced, its other copies follow it.
struct Piece {
    std::uint32_t firstVertex = 0;
    std::uint32_t vertexCount = 0;
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    std::vector<std::uint32_t> slotIds; ///< One for each copy.
};

/// Either many copies of one piece of geometry, or many pieces merged.
struct Batch {
    Pass pass = Pass::Meshes;
    TextureUse paint;
    bool isInstanced = false;
    QByteArray vertices; ///< Vertex
    Draw whole;
    std::vector<Piece> pieces;
    SharedMesh owner; ///< If set, the buffers are its own memory, not copies.
};

/// Gathers geometry into a few batches. Qt3D's cost grows with the square of its entities, so objects never get their
/// own.
class Batcher {
public:
    /// The part must last until finish(). If its mesh is given, a large part need not be copied.
    void add(Pass pass, const MeshPart& part, std::uint32_t slot, const TextureUse& paint = {},
             const SharedMesh& mesh = {});
    std::vector<Batch> finish() const;

private:
    struct Group {
        Pass pass;
        const MeshPart* part;
        TextureUse paint;
        SharedMesh mesh;
        std::vector<std::uint32_t> slotIds;
    };

    static void fill(Batch& batch, const std::vector<const Group*>& groups);

    // Groups keep the order of first use, not of addresses, so that the picture is the same on every run.
    std::vector<Group> m_groups;
    std::map<std::tuple<Pass, const MeshPart*, TextureUse>, std::size_t> m_groupIndex;
};

/// Lines one unit apart in the XZ plane, each vertex's normal being the axis that its line crosses; and a triangle
/// that covers the screen.
std::vector<Batch> fixedBatches();

} // namespace pfb
