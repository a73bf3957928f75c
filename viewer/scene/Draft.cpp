#include "viewer/scene/Draft.h"

#include "core/model/Topology.h"

namespace pfb {
namespace {

using LodChain = Drafter::LodChain;

/// A simplified surface may stray by about a pixel. Its triangles are also kept small, since their corners take the
/// normal and UV from any one side of a seam.
constexpr double pixelsPerTriangleSide = 4;
constexpr std::size_t mostTrianglesLeftAlone = 24;
constexpr std::size_t reductionPerLevel = 3;
constexpr float greatestError = 0.3F; // Of the piece's size.

double meanTriangleSide(const WeldedMesh& mesh)
{
    double area = 0;
    for (std::size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle)
        area += glm::length(areaVectorOf(mesh.triangle(triangle)));
    return std::sqrt(3 * area / static_cast<double>(mesh.indices.size()));
}

QByteArray vertexIndices(const WeldedMesh& mesh)
{
    QByteArray bytes;
    std::ranges::transform(mesh.indices, extend<std::uint32_t>(bytes, mesh.indices.size()).begin(),
                           [&](std::uint32_t point) { return mesh.vertexOfPoint[point]; });
    return bytes;
}

/// With seams left in, a flat-shaded mesh could not be simplified at all.
void addCoarserLevels(LodChain& chain, std::span<const Vertex> vertices)
{
    WeldedMesh mesh = weld(vertices, itemsOf<std::uint32_t>(chain.levels.front().indices));
    for (double error = 0; mesh.indices.size() / 3 > mostTrianglesLeftAlone;) {
        const std::size_t before = mesh.indices.size();
        error = std::hypot(error, mesh.simplify(before / 3 / reductionPerLevel, greatestError));
        if (mesh.indices.empty() || 4 * mesh.indices.size() > 3 * before)
            return;
        chain.levels.push_back({vertexIndices(mesh), std::max(error, meanTriangleSide(mesh) / pixelsPerTriangleSide)});
    }
}

LodChain chainOf(const Batch& batch, const Piece& piece)
{
    const auto vertices = itemsOf<Vertex>(batch.vertices).subspan(piece.firstVertex, piece.vertexCount);
    Bounds bounds;
    bool areAllFinite = true;
    for (const Vertex& vertex : vertices) {
        bounds.add(vertex.position);
        areAllFinite = areAllFinite && isFinite(glm::dvec3(vertex.position));
    }

    LodChain chain{bounds.centre(), glm::length(bounds.size()) / 2, {{}}};
    std::ranges::transform(itemsOf<std::uint32_t>(batch.whole.indices).subspan(piece.firstIndex, piece.indexCount),
                           extend<std::uint32_t>(chain.levels[0].indices, piece.indexCount).begin(),
                           [&](std::uint32_t index) { return index - piece.firstVertex; });
    if (!drawsLines(batch.pass) && areAllFinite && chain.radius < 1e12)
        addCoarserLevels(chain, vertices);
    return chain;
}

/// Says which version of a piece one view needs.
class LodSelector {
public:
    explicit LodSelector(const View& view)
        : m_view(view), m_eye(view.camera.eye()), m_axes(view.camera.axes()),
          m_pixelSpan(view.camera.pixelSpan(view.screen())), m_slopes(view.screen() * (m_pixelSpan / 2)),
          m_secants(glm::sqrt(1.0 + m_slopes * m_slopes))
    {
    }

    /// Nothing if this copy of it cannot be seen.
    std::optional<std::size_t> levelFor(const LodChain& chain, const Slot& slot) const
    {
        if (!slot.isShownIn(m_view))
            return std::nullopt;
        const glm::dmat4 world = slot.worldIn(m_view);
        // No direction is stretched by more than this, also under shear.
        const glm::dmat3 squares = glm::transpose(glm::dmat3(world)) * glm::dmat3(world);
        const double scale = std::sqrt(largest(glm::abs(squares[0]) + glm::abs(squares[1]) + glm::abs(squares[2])));
        const double radius = chain.radius * scale;
        const glm::dvec3 centre = (transformPoint(world, chain.centre) - m_eye) * m_axes;

        const Camera& camera = m_view.camera;
        const double depth = camera.isOrthographic ? camera.distance : -centre.z;
        const glm::dvec2 beyond = glm::abs(glm::dvec2(centre)) - m_slopes * depth - m_secants * radius;
        if (beyond.x > 0 || beyond.y > 0)
            return std::nullopt;

        const double pixel = (camera.isOrthographic ? depth : depth - radius) * m_pixelSpan / scale;
        std::size_t level = 0;
        while (level + 1 < chain.levels.size() && chain.levels[level + 1].leastPixelSize <= pixel)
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
std::vector<Draw> instancedDraws(const Piece& piece, const LodChain& chain, const std::vector<Slot>& slotList,
                                 const LodSelector& selector)
{
    std::vector<Draw> draws;
    draws.reserve(chain.levels.size());
    for (const Drafter::Level& level : chain.levels)
        draws.push_back({level.indices});
    for (const std::uint32_t slot : piece.slotIds)
        if (const auto level = selector.levelFor(chain, slotList[slot]))
            extend<float>(draws[*level].slotIds, 1).front() = static_cast<float>(slot);
    return draws;
}

Draw mergedDraw(const Batch& batch, const std::vector<LodChain>& chains, const std::vector<Slot>& slotList,
                const LodSelector& selector)
{
    Draw draw{.slotIds = batch.whole.slotIds};
    draw.indices.reserve(batch.whole.indices.size());
    for (std::size_t piece = 0; piece < chains.size(); ++piece) {
        std::uint32_t first = batch.pieces[piece].firstVertex;
        for (const std::uint32_t slot : batch.pieces[piece].slotIds) {
            if (const auto level = selector.levelFor(chains[piece], slotList[slot]))
                appendIndices(draw.indices, itemsOf<std::uint32_t>(chains[piece].levels[*level].indices), first);
            first += batch.pieces[piece].vertexCount;
        }
    }
    return draw;
}

} // namespace

Drafter::Drafter(const DrawList& list, const std::atomic<bool>& isUnwanted) : m_list(list)
{
    for (const Batch& batch : m_list.batches) {
        std::vector<LodChain>& chains = m_chains.emplace_back();
        // An icon has the same size on screen wherever it is.
        for (std::size_t piece = 0; piece < batch.pieces.size() && batch.pass != Pass::Icons && !isUnwanted; ++piece)
            chains.push_back(chainOf(batch, batch.pieces[piece]));
    }
}

std::vector<Draw> Drafter::drawsFor(std::size_t batch, const View& view) const
{
    const Batch& exact = m_list.batches[batch];
    const std::vector<LodChain>& chains = m_chains[batch];
    if (chains.size() < exact.pieces.size())
        return {exact.whole};
    if (exact.isInstanced)
        return instancedDraws(exact.pieces.front(), chains.front(), m_list.slotList, LodSelector(view));
    return {mergedDraw(exact, chains, m_list.slotList, LodSelector(view))};
}

} // namespace pfb
