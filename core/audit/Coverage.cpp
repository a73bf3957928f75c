#include "core/audit/Coverage.h"

#include "core/audit/Clipping.h"
#include "core/audit/Faces.h"

#include <algorithm>

namespace pfb {
namespace {

/// Cells along each side of a stretch that is sampled rather than split further.
constexpr int blockCells = 12;
constexpr int refinement = 4;
/// Subtracting takes time in the square of the number of triangles, so a stretch near more is split first.
constexpr std::size_t mostClippers = 32;
/// A stretch of no more cells than this is sampled sooner than it is clipped.
constexpr int mostCellsUnclipped = 2;
/// In samples: splitting a stretch, or keeping a part of it.
constexpr SampleBudget stretchCost = 50;
/// A face that is no block after this many halvings is too large, or too far out, for its cells to be told apart.
constexpr int mostHalvings = 64;

class CoverageSearch {
public:
    CoverageSearch(const CoverageQuery& query, std::span<const Enclosure> enclosures, SampleBudget& budget,
                   std::vector<Quad>& uncovered, std::vector<Quad>* covered)
        : m_query(query), m_start(query.direction * query.ahead), m_end(query.direction * -query.behind),
          m_enclosures(enclosures), m_budget(budget), m_uncovered(uncovered), m_covered(covered)
    {
    }

    // NOLINTBEGIN(misc-no-recursion): bounded by mostHalvings, and each stretch is clipped and refined once

    void search(const Quad& quad, const Nearby& obstacles, int halvings)
    {
        m_budget = halvings > mostHalvings ? -1 : m_budget - stretchCost;
        if (m_budget < 0)
            return;
        if (isCoveredWhole(quad, obstacles))
            return keep(quad, true);

        const Bounds reach = reachOf(quad, m_query);
        const glm::ivec2 counts = cellCounts(quad, m_query.cell);
        const int cells = std::max(counts.x, counts.y);
        Nearby nearby;
        for (const Obstacle* obstacle : obstacles)
            if (cells <= blockCells ? obstacle->bounds().touches(reach) : obstacle->mayReach(reach))
                nearby.push_back(obstacle);

        if (cells > mostCellsUnclipped && clipByTriangles(quad, reach, nearby, halvings))
            return;
        if (const auto isBuried = nearby.empty() && cells > 1 ? isBuriedWhole(quad) : std::nullopt)
            return keep(quad, *isBuried);
        if (cells <= blockCells)
            return sample(quad, counts, nearby, m_query.refinesEdges);

        const glm::ivec2 half = counts.x >= counts.y ? glm::ivec2(counts.x / 2, 0) : glm::ivec2(0, counts.y / 2);
        search(partOf(quad, counts, {0, 0}, half.x > 0 ? glm::ivec2(half.x, counts.y) : glm::ivec2(counts.x, half.y)),
               nearby, halvings + 1);
        search(partOf(quad, counts, half, counts), nearby, halvings + 1);
    }

private:
    /// Subtracts the triangles, and searches what is left with the other obstacles. False if there are none or too
    /// many.
    bool clipByTriangles(const Quad& quad, const Bounds& reach, const Nearby& obstacles, int halvings)
    {
        Nearby solids;
        std::vector<Prism> prisms;
        std::size_t seen = 0;
        for (const Obstacle* obstacle : obstacles) {
            const auto add = [&](std::uint32_t index) {
                const glm::dmat3 corners = obstacle->triangle(index);
                const Prism prism(corners, m_query.direction, m_query.behind, m_query.ahead, m_query.margin);
                if (prism.hasVolume() && counts(*obstacle, corners))
                    prisms.push_back(prism);
                return ++seen > mostClippers;
            };
            if (!obstacle->isTriangles())
                solids.push_back(obstacle);
            else if (obstacle->findTriangles(reach, add))
                return false;
        }
        if (solids.size() == obstacles.size())
            return false;

        m_budget -= std::ssize(prisms);
        std::vector<Quad> rest;
        clip(quad, prisms, rest, m_covered);
        for (const Quad& part : rest)
            search(part, solids, halvings);
        return true;
    }

    void sample(const Quad& quad, const glm::ivec2& counts, const Nearby& obstacles, bool refines)
    {
        std::array<std::array<bool, blockCells>, blockCells> isCovered{};
        m_budget -= SampleBudget{counts.x} * counts.y;
        for (int v = 0; v < counts.y; ++v)
            for (int u = 0; u < counts.x; ++u)
                isCovered[v][u] = covers(quad.at((u + 0.5) / counts.x, (v + 0.5) / counts.y), obstacles);

        const auto isOnRim = [&](int u, int v) {
            const auto differs = [&](int du, int dv) {
                return isCovered[std::clamp(v + dv, 0, counts.y - 1)][std::clamp(u + du, 0, counts.x - 1)] !=
                       isCovered[v][u];
            };
            return refines && (differs(1, 0) || differs(-1, 0) || differs(0, 1) || differs(0, -1));
        };
        for (int v = 0; v < counts.y; ++v) {
            for (int u = 0, end = 1; u < counts.x; u = end++) {
                if (isOnRim(u, v)) {
                    sample(partOf(quad, counts, {u, v}, {end, v + 1}), glm::ivec2(refinement), obstacles, false);
                    continue;
                }
                while (end < counts.x && isCovered[v][end] == isCovered[v][u] && !isOnRim(end, v))
                    ++end;
                if (m_covered || !isCovered[v][u])
                    keep(partOf(quad, counts, {u, v}, {end, v + 1}), isCovered[v][u]);
            }
        }
    }

    // NOLINTEND(misc-no-recursion)

    void keep(const Quad& part, bool isCovered)
    {
        if (std::vector<Quad>* parts = isCovered ? m_covered : &m_uncovered) {
            parts->push_back(part);
            m_budget -= stretchCost;
        }
    }

    bool counts(const Obstacle& obstacle, const glm::dmat3& triangle) const
    {
        const glm::dvec3 normal = areaVectorOf(triangle);
        return m_query.needsFront ? glm::dot(normal, m_query.direction) > 0
                                  : obstacle.stops(normal, -m_query.direction);
    }

    std::optional<std::uint32_t> pieceOver(const glm::dvec3& point, const Obstacle& obstacle) const
    {
        if (!m_query.needsFront || !obstacle.isTriangles())
            return obstacle.pieceOn(point + m_start, point + m_end);
        std::optional<std::uint32_t> found;
        obstacle.findTriangles(reachOf({{point, point, point, point}}, m_query), [&](std::uint32_t index) {
            if (obstacle.touches(index, point + m_start, point + m_end) && counts(obstacle, obstacle.triangle(index)))
                found = index;
            return found.has_value();
        });
        return found;
    }

    /// The points that a convex piece covers form a convex set, so its corners speak for the whole quad.
    bool isCoveredWhole(const Quad& quad, const Nearby& obstacles) const
    {
        return std::ranges::any_of(obstacles, [&](const Obstacle* obstacle) {
            const auto piece = pieceOver(quad.at(0.5, 0.5), *obstacle);
            return piece && std::ranges::all_of(quad.corners, [&](const glm::dvec3& corner) {
                       return obstacle->touches(*piece, corner + m_start, corner + m_end);
                   });
        });
    }

    static bool isBuriedIn(const Enclosure& enclosure, const glm::dvec3& point)
    {
        const glm::dvec3 tested = point + enclosure.direction * enclosure.standOff;
        return enclosure.obstacle->holds(tested, enclosure.direction) &&
               (!enclosure.needsBothWays || enclosure.obstacle->holds(tested, -enclosure.direction));
    }

    /// Nothing if that may differ from point to point.
    std::optional<bool> isBuriedWhole(const Quad& quad) const
    {
        bool mayDiffer = false;
        for (const Enclosure& enclosure : m_enclosures) {
            const Obstacle& obstacle = *enclosure.obstacle;
            Quad tested = quad;
            for (glm::dvec3& corner : tested.corners)
                corner += enclosure.direction * enclosure.standOff;
            if (!obstacle.bounds().touches(tested.bounds()))
                continue;
            const auto isBuried = [&](const glm::dvec3& point) { return isBuriedIn(enclosure, point); };
            const auto corners = std::ranges::count_if(quad.corners, isBuried);
            if (!obstacle.isTriangles()) {
                if (corners == 4)
                    return true;
                mayDiffer = mayDiffer || obstacle.mayReach(tested.bounds());
                continue;
            }
            // Inside and outside change only where the surface passes through.
            const bool isUniform = corners == (isBuried(quad.at(0.5, 0.5)) ? 4 : 0) &&
                                   !obstacle.findTriangles(tested.bounds(), [&](std::uint32_t index) {
                                       return crosses(obstacle.triangle(index), tested);
                                   });
            if (isUniform && corners == 4)
                return true;
            mayDiffer = mayDiffer || !isUniform;
        }
        return mayDiffer ? std::nullopt : std::optional(false);
    }

    bool covers(const glm::dvec3& point, const Nearby& obstacles)
    {
        // Neighbouring points mostly meet the same piece.
        if (m_lastObstacle && m_lastObstacle->touches(m_lastPiece, point + m_start, point + m_end))
            return true;
        for (const Obstacle* obstacle : obstacles) {
            if (const auto piece = pieceOver(point, *obstacle)) {
                m_lastObstacle = obstacle;
                m_lastPiece = *piece;
                return true;
            }
        }
        return std::ranges::any_of(m_enclosures,
                                   [&](const Enclosure& enclosure) { return isBuriedIn(enclosure, point); });
    }

    const CoverageQuery& m_query;
    glm::dvec3 m_start; ///< From a point to the two ends of its segment.
    glm::dvec3 m_end;
    std::span<const Enclosure> m_enclosures;
    SampleBudget& m_budget;
    std::vector<Quad>& m_uncovered;
    std::vector<Quad>* m_covered;
    const Obstacle* m_lastObstacle = nullptr;
    std::uint32_t m_lastPiece = 0;
};

} // namespace

Bounds reachOf(const Quad& face, const CoverageQuery& query)
{
    const Bounds own = face.bounds();
    const glm::dvec3 start = query.direction * query.ahead;
    const glm::dvec3 end = query.direction * -query.behind;
    return Bounds{own.min + glm::min(start, end), own.max + glm::max(start, end)}.grown(query.margin);
}

void splitByCoverage(const Quad& face, const CoverageQuery& query, const Nearby& obstacles,
                     std::span<const Enclosure> enclosures, SampleBudget& budget, std::vector<Quad>& uncovered,
                     std::vector<Quad>* covered)
{
    CoverageSearch(query, enclosures, budget, uncovered, covered).search(face, obstacles, 0);
}

} // namespace pfb
