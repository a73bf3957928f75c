#pragma once

#include "core/formats/godot/tree/Library.h"

namespace pfb::godot {

/// A solid in some frame.
struct Placed {
    Solid solid;
    Pose pose;
};

/// Turns shape resources into solids, each once.
class Solids {
public:
    explicit Solids(Library& library) : m_library(library) {}

    /// In its node's frame. Nothing if the value is no shape, or an empty one.
    const std::optional<Placed>& shapeOf(const Value& shape);
    /// The hulls of a CollisionPolygon3D.
    static std::vector<Placed> polygonOf(const Node& node);

    /// With a matrix applied. A round solid that this would stretch, and a box that it would shear, become hulls.
    Placed transformed(const Placed& placed, const glm::dmat4& matrix);

private:
    Library& m_library;
    std::map<const Resource*, std::optional<Placed>> m_shapes;
    std::map<std::pair<SharedMesh, std::uint64_t>, SharedMesh> m_stretched;
};

bool isUniform(const glm::dmat3& basis);

} // namespace pfb::godot
