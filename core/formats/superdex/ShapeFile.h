#pragma once

#include "core/formats/Format.h"

namespace pfb::superdex {

/// For each node, `width` bones with their weights.
struct Skinning {
    std::size_t width = 0;
    std::vector<double> bones;
    std::vector<double> weights;
};

/// What a shape file holds, checked as upstream checks it.
struct ShapeFile {
    enum class Kind { Tetrahedra, Triangles, Polyline, Plane, Sphere, Box };

    Kind kind = Kind::Triangles;
    std::vector<glm::dvec3> nodes;
    bool hasUnusedNodes = false;
    bool isClosedLine = false;
    Skinning skinning;
    /// Of tetrahedra or triangles: the outer faces, over all the nodes.
    SharedMesh surface;
    SharedMesh visual; ///< What is drawn in its place, if anything.
    bool hasContactSkin = false;

    Pose pose;          ///< Of a plane, sphere or box.
    glm::dvec3 size{0}; ///< Of a sphere or box.

    bool isMesh() const { return surface != nullptr; }
};

/// The ending chooses the reader: HDF5, a model file, or else JSON.
Result<ShapeFile> readShapeFile(const LoadContext& context);

} // namespace pfb::superdex
