#pragma once

#include "core/model/Prefab.h"

#include <unordered_map>

namespace pfb {

/// How a solid, or a part of one, is drawn.
struct Figure {
    SharedMesh surface;
    MeshPart edges; ///< Its indices come in pairs.
};

struct ShapePiece {
    const Figure* figure = nullptr;
    glm::dmat4 world{1};
};

/// Turns shapes into stretched copies of a few figures, so that they can be drawn instanced.
class ShapePieces {
public:
    /// A plane is drawn as a square somewhat larger than `content`.
    ShapePieces(const Bounds& content, bool withEdges)
        : m_planeReach(std::max(1.0, 1.5 * largest(content.size()))), m_withEdges(withEdges)
    {
    }

    /// The figures live as long as this object.
    std::vector<ShapePiece> of(const Shape& shape);

private:
    const Figure& figureOf(const SharedMesh& mesh);

    double m_planeReach;
    bool m_withEdges;
    std::unordered_map<SharedMesh, Figure> m_meshFigures;
};

} // namespace pfb
