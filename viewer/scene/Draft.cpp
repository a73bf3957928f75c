#include "viewer/scene/Draft.h"

#include <meshoptimizer.h>

namespace pfb {
namespace {

using Ladder = Drafter::Ladder;

/// A simplified surface may stray by about a pixel. Its triangles are also kept small, since their corners take the
/// normal and UV from any one side of a seam.
constexpr double pixelsPerTriangleSide = 4;
constexpr std::size_t mostTrianglesLeftAlone = 24;
constexpr std::size_t reductionPerLevel = 3;
constexpr float greatestError = 0.3F; // Of the piece's size.

/// Triangles over distinct positions. With seams left in, a flat-shaded mesh could not be simplified at all.
struct Welded {
    std::vector<glm::vec3> points;
    std::vector<std::uint32_t> vertexOfPoint;
    std::vector<std::uint32_t> indices;

    Welded(std::span<const Vertex> vertices, std::span<const std::uint32_t> corners)
    {
        std::vector<std::uint32_t> pointOfVertex(vertices.size());
        const meshopt_Stream positions{&vertices.front().position, sizeof(glm::vec3), sizeof(Vertex)};
        points.resize(meshopt_generateVertexRemapMulti(pointOfVertex.data(), corners.data(), corners.size(),
                                                       vertices.size(), &positions, 1));
        vertexOfPoint.resize(points.size());
        for (const std::uint32_t vertex : corners) {
            const std::uint32_t point = indices.emplace_back(pointOfVertex[vertex]);
            points[point] = vertices[vertex].position;
            vertexOfPoint[point] = vertex;
        }
    }

    /// Returns how far the surface has moved.
    double simplify()
    {
        float error = 0;
        indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &points[0].x, points.size(),
                                        sizeof(glm::vec3), indices.size() / 3 / reductionPerLevel * 3, greatestError, 0,
                                        &error));
        return error * meshopt_simplifyScale(&points[0].x, points.size(), sizeof(glm::vec3));
    }

    double meanTriangleSide() const
    {
        double area = 0;
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const glm::vec3& first = points[indices[i]];
            area += glm::length(glm::cross(points[indices[i + 1]] - first, points[indices[i + 2]] - first)) / 2;
        }
        return std::sqrt(3 * area / static_cast<double>(indices.size()));
    }

    QByteArray vertexIndices() const
    {
        QByteArray bytes;
        std::ranges::transform(indices, extend<std::uint32_t>(bytes, indices.size()).begin(),
                               [this](std::uint32_t point) { return vertexOfPoint[point]; });
        return bytes;
    }
};

void addCoarserLevels(Ladder& ladder, std::span<const Vertex> vertices)
{
    Welded mesh(vertices, itemsOf<std::uint32_t>(ladder.levels.front().indices));
    for (double error = 0; mesh.indices.size() / 3 > mostTrianglesLeftAlone;) {
        const std::size_t before = mesh.indices.size();
        error = std::hypot(error, mesh.simplify());
        if (mesh.indices.empty() || 4 * mesh.indices.size() > 3 * before)
            return;
        ladder.levels.push_back(
            {mesh.vertexIndices(), std::max(error, mesh.meanTriangleSide() / pixelsPerTriangleSide)});
    }
}

Ladder ladderOf(const Batch& batch, const Piece& piece)
{
    const auto vertices = itemsOf<Vertex>(batch.vertices).subspan(piece.firstVertex, piece.vertexCount);
    Bounds bounds;
    bool areAllFinite = true;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
        areAllFinite = areAllFinite && isFinite(glm::dvec3(vertex.position));
    }

    Ladder ladder{bounds.centre(), glm::length(bounds.size()) / 2, {{}}};
    std::ranges::transform(itemsOf<std::uint32_t>(batch.whole.indices).subspan(piece.firstIndex, piece.indexCount),
                           extend<std::uint32_t>(ladder.levels[0].indices, piece.indexCount).begin(),
                           [&](std::uint32_t index) { return index - piece.firstVertex; });
    if (batch.pass != Pass::Edges && areAllFinite && ladder.radius < 1e12)
        addCoarserLevels(ladder, vertices);
    return ladder;
}

/// Says which version of a piece one view needs.
class Gauge {
public:
    explicit Gauge(const View& view)
        : m_view(view), m_eye(view.camera.eye()), m_axes(view.camera.axes()),
          m_pixelSpan(view.camera.pixelSpan(view.screen())), m_slopes(view.screen() * (m_pixelSpan / 2)),
          m_secants(glm::sqrt(1.0 + m_slopes * m_slopes))
    {
    }

    /// Nothing if this copy of it cannot be seen.
    std::optional<std::size_t> levelFor(const Ladder& ladder, const Slot& slot) const
    {
        if (!slot.isShownIn(m_view))
            return std::nullopt;
        const glm::dmat4 world = slot.worldIn(m_view);
        // No direction is stretched by more than this, also under shear.
        const glm::dmat3 squares = glm::transpose(glm::dmat3(world)) * glm::dmat3(world);
        const double scale = std::sqrt(largest(glm::abs(squares[0]) + glm::abs(squares[1]) + glm::abs(squares[2])));
        const double radius = ladder.radius * scale;
        const glm::dvec3 centre = (transformPoint(world, ladder.centre) - m_eye) * m_axes;

        const Camera& camera = m_view.camera;
        const double depth = camera.isOrthographic ? camera.distance : -centre.z;
        const glm::dvec2 beyond = glm::abs(glm::dvec2(centre)) - m_slopes * depth - m_secants * radius;
        if (beyond.x > 0 || beyond.y > 0)
            return std::nullopt;

        const double pixel = (camera.isOrthographic ? depth : depth - radius) * m_pixelSpan / scale;
        std::size_t level = 0;
        while (level + 1 < ladder.levels.size() && ladder.levels[level + 1].grain <= pixel)
            ++level;
        return level;
    }

private:
    const View& m_view;
    glm::dvec3 m_eye;
    glm::dmat3 m_axes;
    double m_pixelSpan;
    glm::dvec2 m_slopes; ///< Of the view's sides.
    glm::dvec2 m_secants;
};

/// One draw for each level, of the copies that need it.
std::vector<Draw> instancedDraws(const Piece& piece, const Ladder& ladder, const std::vector<Slot>& slotList,
                                 const Gauge& gauge)
{
    std::vector<Draw> draws;
    draws.reserve(ladder.levels.size());
    for (const Drafter::Level& level : ladder.levels)
        draws.push_back({level.indices});
    for (const std::uint32_t slot : piece.slotIds)
        if (const auto level = gauge.levelFor(ladder, slotList[slot]))
            extend<float>(draws[*level].slotIds, 1).front() = static_cast<float>(slot);
    return draws;
}

Draw mergedDraw(const Batch& batch, const std::vector<Ladder>& ladders, const std::vector<Slot>& slotList,
                const Gauge& gauge)
{
    Draw draw{.slotIds = batch.whole.slotIds};
    draw.indices.reserve(batch.whole.indices.size());
    for (std::size_t piece = 0; piece < ladders.size(); ++piece) {
        std::uint32_t first = batch.pieces[piece].firstVertex;
        for (const std::uint32_t slot : batch.pieces[piece].slotIds) {
            if (const auto level = gauge.levelFor(ladders[piece], slotList[slot]))
                appendIndices(draw.indices, itemsOf<std::uint32_t>(ladders[piece].levels[*level].indices), first);
            first += batch.pieces[piece].vertexCount;
        }
    }
    return draw;
}

} // namespace

Drafter::Drafter(const DrawList& list, const std::atomic<bool>& isUnwanted) : m_list(list)
{
    for (const Batch& batch : m_list.batches) {
        std::vector<Ladder>& ladders = m_ladders.emplace_back();
        // An icon has the same size on screen wherever it is.
        for (std::size_t piece = 0; piece < batch.pieces.size() && batch.pass != Pass::Icons && !isUnwanted; ++piece)
            ladders.push_back(ladderOf(batch, batch.pieces[piece]));
    }
}

std::vector<Draw> Drafter::drawsFor(std::size_t batch, const View& view) const
{
    const Batch& exact = m_list.batches[batch];
    const std::vector<Ladder>& ladders = m_ladders[batch];
    if (ladders.size() < exact.pieces.size())
        return {exact.whole};
    if (exact.isInstanced)
        return instancedDraws(exact.pieces.front(), ladders.front(), m_list.slotList, Gauge(view));
    return {mergedDraw(exact, ladders, m_list.slotList, Gauge(view))};
}

} // namespace pfb
