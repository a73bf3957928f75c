#pragma once

#include "viewer/scene/DrawList.h"

#include <atomic>

namespace pfb {

/// Chooses less to draw for a view in motion: nothing that is off screen, and fewer triangles where they would be only
/// a few pixels across. Vertices stay as they are, so they need not be sent to OpenGL again.
class Drafter {
public:
    /// Simplifies every piece, which takes about as long as parsing it did. It stops early once `isUnwanted` is set.
    /// The list must last as long as this object.
    Drafter(const DrawList& list, const std::atomic<bool>& isUnwanted);

    /// What to draw in place of one of the list's batches.
    std::vector<Draw> drawsFor(std::size_t batch, const View& view) const;

    /// One version of a piece.
    struct Level {
        QByteArray indices;        ///< uint32, from the piece's first vertex.
        double leastPixelSize = 0; ///< It will do where a pixel spans at least this, in the piece's own units.
    };

    /// A piece's bounding sphere and its versions, the exact one first.
    struct LodChain {
        glm::dvec3 centre{0};
        double radius = 0;
        std::vector<Level> levels;
    };

private:
    const DrawList& m_list;
    std::vector<std::vector<LodChain>> m_chains; ///< For each piece of each batch.
};

} // namespace pfb
