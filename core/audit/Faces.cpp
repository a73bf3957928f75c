#include "core/audit/Faces.h"

#include "core/model/Primitives.h"

namespace pfb {

Bounds Quad::bounds() const
{
    return {glm::min(glm::min(corners[0], corners[1]), glm::min(corners[2], corners[3])),
            glm::max(glm::max(corners[0], corners[1]), glm::max(corners[2], corners[3]))};
}

void forEachFace(const Mesh& mesh, const glm::dmat4& world, FaceVisitor visit)
{
    const bool isMirrored = glm::determinant(world) < 0;
    mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        const std::array points{transformPoint(world, a), transformPoint(world, isMirrored ? c : b),
                                transformPoint(world, isMirrored ? b : c)};
        // With the shortest edge as its base, a sliver is cut along its length only.
        const auto lengthFrom = [&](int i) { return glm::distance(points.at(i), points.at((i + 1) % 3)); };
        const int base = longestAxis(-glm::dvec3(lengthFrom(0), lengthFrom(1), lengthFrom(2)));
        if (isFinite(points[0] + points[1] + points[2]))
            visit({{points.at(base), points.at((base + 1) % 3), points.at((base + 2) % 3), points.at((base + 2) % 3)}});
    });
}

void forEachFace(const Shape& shape, FaceVisitor visit)
{
    const glm::dmat4 pose = shape.pose.matrix();
    const glm::dvec3 size = solidSize(shape.solid);
    std::visit(
        Overloaded{
            [&](const Box&) {
                const auto at = [&](int corner) {
                    return transformPoint(pose, Bounds{-size / 2.0, size / 2.0}.corner(corner));
                };
                for (const auto& face : boxFaces)
                    visit({{at(face[0]), at(face[1]), at(face[2]), at(face[3])}});
            },
            [&](const Sphere&) { forEachFace(Mesh({capsulePart(size.x / 2, size.y)}), pose, visit); },
            [&](const Capsule&) { forEachFace(Mesh({capsulePart(size.x / 2, size.y)}), pose, visit); },
            [&](const Cylinder&) { forEachFace(Mesh({lathe(cylinderProfile())}), glm::scale(pose, size), visit); },
            [](const Plane&) {},
            [&](const auto& meshed) { forEachFace(*meshed.mesh, pose, visit); },
        },
        shape.solid);
}

glm::ivec2 cellCounts(const Quad& quad, double cell, int most)
{
    const auto& c = quad.corners;
    const glm::dvec2 lengths(std::max(glm::distance(c[0], c[1]), glm::distance(c[3], c[2])),
                             std::max(glm::distance(c[0], c[3]), glm::distance(c[1], c[2])));
    // Unlike clamp(), these two turn what is not a number into a bound.
    const auto count = [&](double length) { return std::fmin(std::fmax(std::ceil(length / cell - 1e-3), 1), most); };
    return {count(lengths.x), count(lengths.y)};
}

Quad partOf(const Quad& quad, const glm::ivec2& counts, const glm::ivec2& from, const glm::ivec2& to)
{
    const glm::dvec2 low = glm::dvec2(from) / glm::dvec2(counts);
    const glm::dvec2 high = glm::dvec2(to) / glm::dvec2(counts);
    return {{quad.at(low.x, low.y), quad.at(high.x, low.y), quad.at(high.x, high.y), quad.at(low.x, high.y)}};
}

} // namespace pfb
