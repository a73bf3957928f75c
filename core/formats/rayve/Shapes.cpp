#include "core/formats/rayve/Shapes.h"

namespace pfb::rayve {

ShapeFrame shapeFrame(const glm::dmat4& world, int lengthAxis)
{
    // Quarter turns that bring Y onto X, Y and Z.
    static const std::array<glm::dmat3, 3> turns{glm::dmat3(0, -1, 0, 1, 0, 0, 0, 0, 1), glm::dmat3(1),
                                                 glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0)};
    const Decomposition parts = decompose(world * glm::dmat4(turns.at(lengthAxis)));
    return {parts.pose, glm::abs(parts.scale)};
}

Solid solidFor(Behaviour behaviour, const glm::dvec3& size)
{
    const double radius = std::max(size.x, size.z) / 2;
    switch (behaviour) {
    case Behaviour::Sphere: return Sphere{largest(size) / 2};
    case Behaviour::Capsule: return Capsule{radius, std::max(size.y, 2 * radius)};
    case Behaviour::Cylinder: return Cylinder{radius, size.y};
    default: return Box{size};
    }
}

} // namespace pfb::rayve
