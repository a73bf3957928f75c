#pragma once

#include "core/model/Mesh.h"

#include <QColor>
#include <QString>

namespace pfb {

/// The kinds of geometry, each with its own shaders and state. Paint and traces are the fills and edges of annotations,
/// which are drawn over the prefab's own.
enum class Pass { ClosedMeshes, Meshes, Grid, SeeThrough, Fills, Paint, Edges, Traces, Icons, Screen };

constexpr bool drawsLines(Pass pass)
{
    return pass == Pass::Grid || pass == Pass::Edges || pass == Pass::Traces;
}

/// Geometry that is no part of the prefab.
struct Annotation {
    Pass pass = Pass::Paint;
    SharedMesh mesh; ///< For edges, its indices come in pairs.
    glm::dmat4 world{1};
    QColor colour; ///< Edges that are fully opaque show through meshes.
};

inline QColor withAlpha(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

struct LegendNote {
    QColor colour;
    QString text;
};

/// What a test or comparison adds to the picture.
struct Look {
    /// Empty, or a colour for each object, mixed in by its alpha. All other meshes then turn grey.
    std::vector<QColor> tints;
    std::vector<Annotation> annotations;
    std::vector<LegendNote> legend;
};

using SharedLook = std::shared_ptr<const Look>;

} // namespace pfb
