#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/walk/faults/Faults.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace pfb::walk {

namespace {

constexpr double leastLip = 0.0195; // m
/// Metres by which a visible floor may bend or step and still be flush.
constexpr double flush = 0.008;

struct Lip {
    glm::dvec3 top;
    double height;
};

/// Whether the ground rises or falls between two spots by more than the slope of either explains.
bool mayHaveLip(const Spot& a, const Spot& b, int axis, double cellWidth)
{
    const auto [least, most] = std::minmax(a.gradient[axis], b.gradient[axis]);
    const double rise = b.ground - a.ground;
    const double slack = 0.8 * leastLip;
    return least > -128 && (rise < least * cellWidth / 100 - slack || rise > most * cellWidth / 100 + slack);
}

class LipSearch {
public:
    explicit LipSearch(const Inquiry& in)
        : m_in(in), m_sweeper(in.survey.level, in.survey.player), m_step(in.survey.player.step)
    {
    }

    std::optional<Lip> between(glm::dvec3 from, glm::dvec3 to)
    {
        // The capsule rests on a lip before its middle is over it.
        const glm::dvec3 way = pointAt(planOf(to - from), 0);
        (from.y < to.y ? to : from) += way * (from.y < to.y ? 1.0 : -1.0);
        if (!settle(from) || !settle(to))
            return std::nullopt;
        for (int halving = 0; halving < 8; ++halving) {
            glm::dvec3 middle = glm::mix(from, to, 0.5);
            if (!settle(middle))
                return std::nullopt;
            (std::abs(middle.y - from.y) > std::abs(middle.y - to.y) ? to : from) = middle;
        }
        const Lip lip{from.y > to.y ? from : to, std::abs(to.y - from.y)};
        return lip.height >= leastLip && isSeenFlush(lip, glm::normalize(way)) &&
                       !isOnRamp(lip, glm::normalize(way) * (from.y > to.y ? -1.0 : 1.0))
                   ? std::optional(lip)
                   : std::nullopt;
    }

private:
    bool settle(glm::dvec3& point)
    {
        const std::optional<double> height =
            m_sweeper.heightBelow(point + worldUp * (m_step + leastLip), 2 * (m_step + leastLip));
        point.y = height.value_or(point.y);
        return height.has_value();
    }

    /// The foot of a ramp over stairs stands out from the floor before them.
    bool isOnRamp(const Lip& lip, const glm::dvec3& inwards) const
    {
        const glm::dvec3 above = lip.top + inwards * 0.05 + worldUp * m_step;
        const auto seen = m_in.survey.scene.scenery().castRay({above, -worldUp}, m_step + lip.height + 0.1);
        const auto solid = m_in.survey.scene.blocking().castRay({above, -worldUp}, m_step + lip.height);
        return seen && solid && glm::length(glm::cross(seen->normal, solid->normal)) > 0.15;
    }

    /// Over a stretch, since the collision of a visible step need not be exactly where that is.
    bool isSeenFlush(const Lip& lip, const glm::dvec3& direction) const
    {
        std::vector<double> heights;
        for (const double along : {-0.3, -0.1, 0.1, 0.3}) {
            const glm::dvec3 above = lip.top + direction * along + worldUp * m_step;
            const auto seen = m_in.survey.scene.scenery().castRay({above, -worldUp}, m_step + lip.height + 0.1);
            if (!seen)
                return false;
            heights.push_back(above.y - seen->distance);
        }
        const auto bendAt = [&](std::size_t i) { return std::abs(heights[i - 1] - 2 * heights[i] + heights[i + 1]); };
        return bendAt(1) < flush && bendAt(2) < flush;
    }

    const Inquiry& m_in;
    Sweeper m_sweeper;
    double m_step;
};

std::vector<Lip> lipsIn(const Inquiry& in, const FloorGrid::Tile& tile)
{
    const FloorGrid& grid = in.reach.graph().grid();
    LipSearch search(in);
    std::vector<Lip> lips;
    for (const Spot& spot : tile.spots) {
        for (const int axis : {0, 1}) {
            const FloorGrid::Place here{&tile, &spot};
            const FloorGrid::Place next =
                spot.fits & 1 << 2 * axis ? grid.neighbour(here, 2 * axis) : FloorGrid::Place();
            if (next && mayHaveLip(spot, *next.spot, axis, grid.cellWidth()) &&
                in.reach.isRegionReached(grid.regionOf(here)))
                lips.append_range(search.between(pointAt(grid.middleOf(here.cell()), grid.groundOf(spot)),
                                                 pointAt(grid.middleOf(next.cell()), grid.groundOf(*next.spot))));
        }
    }
    return lips;
}

} // namespace

void findSeams(Inquiry& inquiry)
{
    const FloorGrid& grid = inquiry.reach.graph().grid();
    const auto found = parallelMap(grid.tiles(), [&](const FloorGrid::Tile& tile) { return lipsIn(inquiry, tile); });
    const std::vector<Lip> lips(std::from_range, found | std::views::join);
    const std::vector<glm::dvec3> tops(std::from_range, lips | std::views::transform(&Lip::top));
    // One collider that lies too high has a lip on each side, and in each room.
    std::map<std::pair<std::optional<ObjectId>, double>, std::vector<std::size_t>> seams;
    for (const std::vector<std::size_t>& cluster : clustersOf(tops, {2, 1, 2})) {
        // A single one may be the corner of a collider that is a little too large.
        if (const Lip& lip = lips[middleOf(tops, cluster)]; cluster.size() > 1)
            seams[{inquiry.floorUnder(lip.top), std::round(100 * lip.height)}].append_range(cluster);
    }
    for (const auto& [seam, cluster] : seams) {
        const auto& [top, height] = lips[middleOf(tops, cluster)];
        Finding& finding = report(inquiry.walk.findings, rules::seam, seam.first,
                                  formatted("Its collision has a lip of {:.0f} cm at {}, where the floor looks flush.",
                                            100 * height, placeText(top)),
                                  "Bring the collision of both sides level with what is seen.");
        finding.detail = "Seam";
        finding.position = top;
        for (const std::size_t index : cluster)
            finding.surface.push_back(squareAt(tops[index], grid.cellWidth()));
    }
}

} // namespace pfb::walk
