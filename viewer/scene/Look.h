#pragma once

#include "core/model/Mesh.h"

#include <QColor>
#include <QString>

namespace pfb {

/// The kinds of geometry, each with its own shaders and state.
enum class Pass { ClosedMeshes, Meshes, Grid, SeeThrough, Fills, Edges, Icons, Screen };

/// Geometry that is no part of the prefab.
struct Annotation {
    Pass pass = Pass::Fills;
    SharedMesh mesh; ///< For edges, its indices come in pairs.
    glm::dmat4 world{1};
    QColor colour; ///< Edges that are fully opaque show through meshes.
};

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
