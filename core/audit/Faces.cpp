#include "core/audit/Faces.h"

#include "core/model/Primitives.h"

namespace pfb {

std::optional<Quad> faceOf(glm::dmat3 corners, const glm::dmat4& world)
{
    if (glm::determinant(glm::dmat3(world)) < 0)
        std::swap(corners[1], corners[2]);
    const std::array points{transformPoint(world, corners[0]), transformPoint(world, corners[1]),
                            transformPoint(world, corners[2])};
    if (!isFinite(points[0] + points[1] + points[2]))
        return std::nullopt;
    // With the shortest edge as its base, a sliver is cut along its length only.
    const auto lengthFrom = [&](int i) { return glm::distance(points.at(i), points.at((i + 1) % 3)); };
    const int base = longestAxis(-glm::dvec3(lengthFrom(0), lengthFrom(1), lengthFrom(2)));
    return Quad{{points.at(base), points.at((base + 1) % 3), points.at((base + 2) % 3), points.at((base + 2) % 3)}};
}

void forEachFace(const Shape& shape, FaceVisitor visit)
{
    const auto visitMesh = [&](const Mesh& mesh, const glm::dmat4& world) {
        mesh.forEachTriangle([&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
            if (const auto face = faceOf({a, b, c}, world))
                visit(*face);
        });
    };
    const glm::dmat4 pose = shape.matrix();
    const glm::dvec3 size = solidSize(shape.solid);
    std::visit(Overloaded{
                   [&](const Box&) {
                       const auto at = [&](int corner) {
                           return transformPoint(pose, Bounds{-size / 2.0, size / 2.0}.corner(corner));
                       };
                       for (const auto& face : boxFaces)
                           visit({{at(face[0]), at(face[1]), at(face[2]), at(face[3])}});
                   },
                   [&](const Sphere&) { visitMesh(Mesh({capsulePart(size.x / 2, size.y)}), pose); },
                   [&](const Capsule&) { visitMesh(Mesh({capsulePart(size.x / 2, size.y)}), pose); },
                   [&](const Cylinder&) { visitMesh(Mesh({lathe(cylinderProfile())}), glm::scale(pose, size)); },
                   [](const Plane&) {},
                   [&](const auto& meshed) { visitMesh(*meshed.mesh, pose); },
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
