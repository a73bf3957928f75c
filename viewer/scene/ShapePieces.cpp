#include "viewer/scene/ShapePieces.h"

#include "core/model/Primitives.h"
#include "core/model/Topology.h"
#include "viewer/scene/Lines.h"

namespace pfb {
namespace {

Figure boxFigure()
{
    const MeshPart box = unitBox();
    return {sharedMesh(box), {box.vertices, {0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7}}};
}

Figure squareFigure()
{
    const std::vector<Vertex> corners{{{-1, 0, -1}}, {{-1, 0, 1}}, {{1, 0, 1}}, {{1, 0, -1}}};
    return {sharedMesh({corners, {0, 1, 2, 0, 2, 3}}), {corners, {0, 1, 1, 2, 2, 3, 3, 0}}};
}

/// A turned surface, outlined by a circle at each of the profile points `rings` and by four lines along the profile.
Figure turnedFigure(const std::vector<ProfilePoint>& profile, std::initializer_list<std::uint32_t> rings)
{
    MeshPart surface = lathe(profile);
    MeshPart edges;
    const auto line = [&](std::uint32_t from, std::uint32_t to) {
        addLine(edges, surface.vertices[from].position, surface.vertices[to].position);
    };
    for (const std::uint32_t ring : rings)
        for (std::uint32_t side = 0; side < latheSides; ++side)
            line(ring * latheSides + side, ring * latheSides + (side + 1) % latheSides);
    for (std::uint32_t point = 0; point + 1 < profile.size(); ++point)
        for (std::uint32_t side = 0; side < latheSides; side += latheSides / 4)
            line(point * latheSides + side, (point + 1) * latheSides + side);
    return {sharedMesh(std::move(surface)), std::move(edges)};
}

struct UnitFigures {
    static constexpr glm::vec2 out{1, 0};

    Figure box = boxFigure();
    Figure square = squareFigure();
    Figure sphere = turnedFigure(arcProfile(-90, 90), {6});
    Figure dome = turnedFigure(arcProfile(0, 90), {});
    Figure tube = turnedFigure({{{0.5, -0.5}, out}, {{0.5, 0.5}, out}}, {0, 1});
    Figure cylinder = turnedFigure(cylinderProfile(), {2, 3});
};

/// The edges at which a mesh bends or ends; the diagonals of its flat faces are left out.
MeshPart creasesOf(const Mesh& mesh)
{
    const WeldedMesh welded = weld(mesh);
    const auto normalAt = [&](const HalfEdge& side) {
        return glm::normalize(areaVectorOf(welded.triangle(side.triangle)));
    };
    MeshPart lines;
    forEachEdge(welded.indices, [&](std::span<const HalfEdge> sides) {
        if (sides.size() != 2 || glm::dot(normalAt(sides[0]), normalAt(sides[1])) < 0.9999)
            addLine(lines, welded.points[sides[0].from], welded.points[sides[0].to]);
    });
    return lines;
}

} // namespace

const Figure& ShapePieces::figureOf(const SharedMesh& mesh)
{
    Figure& figure = m_meshFigures[mesh];
    if (!figure.surface)
        figure = {mesh, m_withEdges ? creasesOf(*mesh) : MeshPart{}};
    return figure;
}

std::vector<ShapePiece> ShapePieces::of(const Shape& shape)
{
    static const UnitFigures unit;
    using Pieces = std::vector<ShapePiece>;
    const glm::dmat4 pose = shape.pose.matrix();
    // A flat shape keeps a little depth, so that its matrix can be inverted.
    const auto stretched = [&](const Figure& figure, const glm::dvec3& size, const Pose& offset = {}) {
        return ShapePiece{&figure, glm::scale(pose * offset.matrix(), glm::max(size, 1e-6))};
    };
    return std::visit(
        Overloaded{
            [&](const Box& box) { return Pieces{stretched(unit.box, box.size)}; },
            [&](const Sphere& sphere) { return Pieces{stretched(unit.sphere, solidSize(sphere))}; },
            [&](const Cylinder& cylinder) { return Pieces{stretched(unit.cylinder, solidSize(cylinder))}; },
            [&](const Capsule& capsule) {
                const double width = 2 * capsule.radius;
                const glm::dvec3 end(0, capsule.length / 2 - capsule.radius, 0);
                const glm::dquat upsideDown(0, 1, 0, 0);
                return Pieces{stretched(unit.tube, {width, 2 * end.y, width}),
                              stretched(unit.dome, glm::dvec3(width), {end}),
                              stretched(unit.dome, glm::dvec3(width), {-end, upsideDown})};
            },
            [&](const Plane&) { return Pieces{stretched(unit.square, glm::dvec3(m_planeReach))}; },
            [&](const auto& meshed) { return Pieces{{&figureOf(meshed.mesh), shape.matrix()}}; },
        },
        shape.solid);
}

} // namespace pfb
