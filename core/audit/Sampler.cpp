#include "core/audit/Sampler.h"

#include "core/audit/Faces.h"

#include <algorithm>

namespace pfb {
namespace {

/// Cells along each side of a stretch that is sampled rather than split further.
constexpr int blockCells = 12;
constexpr int refinement = 4;
/// In samples: splitting a stretch, or keeping a part of it.
constexpr Allowance stretchCost = 50;
/// A face that is no block after this many halvings is too large, or too far out, for its cells to be told apart.
constexpr int mostHalvings = 64;

using Nearby = std::vector<const Obstacle*>;

class Sampler {
public:
    Sampler(const Question& question, double cell, Allowance& allowance, std::vector<Quad>& uncovered)
        : m_question(question), m_cell(cell), m_allowance(allowance), m_uncovered(uncovered)
    {
    }

    // NOLINTNEXTLINE(misc-no-recursion): bounded by mostHalvings
    void search(const Quad& quad, const Nearby& obstacles, int halvings)
    {
        m_allowance = halvings > mostHalvings ? -1 : m_allowance - stretchCost;
        if (m_allowance < 0 || isCoveredWhole(quad, obstacles))
            return;
        const Bounds own = quad.bounds();
        const Bounds reach{own.min + glm::min(m_question.from, m_question.to),
                           own.max + glm::max(m_question.from, m_question.to)};
        const glm::ivec2 counts = cellCounts(quad, m_cell);
        const bool isBlock = std::max(counts.x, counts.y) <= blockCells;
        Nearby nearby;
        std::ranges::copy_if(obstacles, std::back_inserter(nearby), [&](const Obstacle* obstacle) {
            return isBlock ? obstacle->bounds().touches(reach) : obstacle->mayReach(reach);
        });

        if (nearby.empty() && !m_question.mayExcuse(own)) {
            keep(quad);
        } else if (isBlock) {
            sample(quad, counts, nearby, m_question.refinesEdges);
        } else {
            const glm::ivec2 half = counts.x >= counts.y ? glm::ivec2(counts.x / 2, 0) : glm::ivec2(0, counts.y / 2);
            search(
                partOf(quad, counts, {0, 0}, half.x > 0 ? glm::ivec2(half.x, counts.y) : glm::ivec2(counts.x, half.y)),
                nearby, halvings + 1);
            search(partOf(quad, counts, half, counts), nearby, halvings + 1);
        }
    }

private:
    void keep(const Quad& part)
    {
        m_uncovered.push_back(part);
        m_allowance -= stretchCost;
    }

    /// The points that a convex piece covers form a convex set, so its corners speak for the whole quad.
    bool isCoveredWhole(const Quad& quad, const Nearby& obstacles) const
    {
        const glm::dvec3 centre = quad.at(0.5, 0.5);
        return std::ranges::any_of(obstacles, [&](const Obstacle* obstacle) {
            const auto piece = obstacle->pieceOn(centre + m_question.from, centre + m_question.to);
            return piece && std::ranges::all_of(quad.corners, [&](const glm::dvec3& corner) {
                       return obstacle->touches(*piece, corner + m_question.from, corner + m_question.to);
                   });
        });
    }

    bool fails(const glm::dvec3& point, const Nearby& obstacles)
    {
        // Neighbouring points mostly meet the same piece.
        const glm::dvec3 from = point + m_question.from;
        const glm::dvec3 to = point + m_question.to;
        if (m_lastObstacle && m_lastObstacle->touches(m_lastPiece, from, to))
            return false;
        for (const Obstacle* obstacle : obstacles) {
            if (const auto piece = obstacle->pieceOn(from, to)) {
                m_lastObstacle = obstacle;
                m_lastPiece = *piece;
                return false;
            }
        }
        return !m_question.isExcused(point);
    }

    // NOLINTNEXTLINE(misc-no-recursion): refines once
    void sample(const Quad& quad, const glm::ivec2& counts, const Nearby& obstacles, bool refines)
    {
        std::array<std::array<bool, blockCells>, blockCells> failed{};
        m_allowance -= Allowance{counts.x} * counts.y;
        for (int v = 0; v < counts.y; ++v)
            for (int u = 0; u < counts.x; ++u)
                failed[v][u] = fails(quad.at((u + 0.5) / counts.x, (v + 0.5) / counts.y), obstacles);
        const auto isOnRim = [&](int u, int v) {
            const auto differs = [&](int du, int dv) {
                return failed[std::clamp(v + dv, 0, counts.y - 1)][std::clamp(u + du, 0, counts.x - 1)] != failed[v][u];
            };
            return refines && (differs(1, 0) || differs(-1, 0) || differs(0, 1) || differs(0, -1));
        };

        for (int v = 0; v < counts.y; ++v) {
            int runStart = 0;
            for (int u = 0; u <= counts.x; ++u) {
                const bool isRim = u < counts.x && isOnRim(u, v);
                if (u < counts.x && failed[v][u] && !isRim)
                    continue;
                if (u > runStart)
                    keep(partOf(quad, counts, {runStart, v}, {u, v + 1}));
                runStart = u + 1;
                if (isRim)
                    sample(partOf(quad, counts, {u, v}, {u + 1, v + 1}), glm::ivec2(refinement), obstacles, false);
            }
        }
    }

    const Question& m_question;
    double m_cell;
    Allowance& m_allowance;
    std::vector<Quad>& m_uncovered;
    const Obstacle* m_lastObstacle = nullptr;
    std::uint32_t m_lastPiece = 0;
};

} // namespace

void findUncovered(const Quad& face, const Question& question, const Nearby& obstacles, double cell,
                   Allowance& allowance, std::vector<Quad>& uncovered)
{
    Sampler(question, cell, allowance, uncovered).search(face, obstacles, 0);
}

} // namespace pfb
