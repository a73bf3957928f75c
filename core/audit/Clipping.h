#pragma once

#include "core/model/Geometry.h"

#include <span>
#include <vector>

namespace pfb {

/// The points from which a triangle lies between `behind` metres back and `ahead` metres on along a direction.
class Prism {
public:
    /// It is `margin` metres wider than the triangle on every side.
    Prism(const glm::dmat3& corners, const glm::dvec3& direction, double behind, double ahead, double margin);

    /// False for a triangle that is seen edge on.
    bool hasVolume() const { return m_hasVolume; }
    /// Each is a normal and an offset; the inside is where `dot(normal, point) <= offset`.
    const std::array<glm::dvec4, 5>& planes() const { return m_planes; }

private:
    std::array<glm::dvec4, 5> m_planes{};
    bool m_hasVolume = false;
};

/// Cuts a quad, exactly, into the parts that lie outside all prisms, and those inside one. `inside` may be null.
void clip(const Quad& quad, std::span<const Prism> prisms, std::vector<Quad>& outside, std::vector<Quad>* inside);

/// Whether a triangle passes through a quad.
bool crosses(const glm::dmat3& triangle, const Quad& quad);

} // namespace pfb
