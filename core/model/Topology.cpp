#include "core/model/Topology.h"

#include "core/model/Id.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <ranges>

namespace pfb {
namespace {

void appendPositions(std::vector<glm::vec3>& positions, std::span<const Vertex> vertices)
{
    for (const Vertex& vertex : vertices)
        positions.push_back(vertex.position + 0.0F); // They are compared by their bytes, and -0 is 0.
}

WeldedMesh weldPositions(const std::vector<glm::vec3>& positions, std::vector<std::uint32_t> indices)
{
    std::vector<std::uint32_t> pointOfVertex(positions.size());
    WeldedMesh welded{.indices = std::move(indices)};
    if (welded.indices.empty())
        return welded;
    welded.points.resize(meshopt_generateVertexRemap(pointOfVertex.data(), welded.indices.data(), welded.indices.size(),
                                                     positions.data(), positions.size(), sizeof(glm::vec3)));
    welded.vertexOfPoint.resize(welded.points.size());
    for (std::uint32_t& index : welded.indices) {
        const std::uint32_t vertex = std::exchange(index, pointOfVertex[index]);
        welded.points[index] = positions[vertex];
        welded.vertexOfPoint[index] = vertex;
    }
    return welded;
}

} // namespace

double WeldedMesh::simplify(std::size_t triangles, float tolerance)
{
    float error = 0;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &points[0].x, points.size(),
                                    sizeof(glm::vec3), 3 * triangles, tolerance, 0, &error));
    return error * meshopt_simplifyScale(&points[0].x, points.size(), sizeof(glm::vec3));
}

WeldedMesh weld(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices)
{
    std::vector<glm::vec3> positions;
    appendPositions(positions, vertices);
    return weldPositions(positions, {indices.begin(), indices.end()});
}

WeldedMesh weld(const Mesh& mesh)
{
    std::vector<glm::vec3> positions;
    std::vector<std::uint32_t> indices;
    for (const MeshPart& part : mesh.parts) {
        for (const std::uint32_t index : part.indices)
            indices.push_back(nextId(positions) + index);
        appendPositions(positions, part.vertices);
    }
    return weldPositions(positions, std::move(indices));
}

void forEachEdge(std::span<const std::uint32_t> indices, std::function_ref<void(std::span<const HalfEdge>)> visit)
{
    std::vector<HalfEdge> sides;
    sides.reserve(indices.size());
    for (std::uint32_t i = 0; i < indices.size(); ++i)
        if (const HalfEdge side{indices[i], indices[i % 3 == 2 ? i - 2 : i + 1], i / 3}; side.from != side.to)
            sides.push_back(side);

    const auto edgeOf = [](const HalfEdge& side) {
        return std::uint64_t{std::min(side.from, side.to)} << 32 | std::max(side.from, side.to);
    };
    std::ranges::sort(sides, {}, edgeOf);
    const auto isSameEdge = [&](const HalfEdge& a, const HalfEdge& b) { return edgeOf(a) == edgeOf(b); };
    for (const auto edge : sides | std::views::chunk_by(isSameEdge))
        visit(edge);
}

} // namespace pfb
