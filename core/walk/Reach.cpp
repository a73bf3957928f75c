#include "core/walk/Reach.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace pfb::walk {

namespace {

constexpr std::size_t jumpersPerTask = 256;
/// Metres. Jumps are aimed as far as one carries with a fall of this depth.
constexpr double deepestAim = 20;

/// How many cells' length of a wall or edge some sides stand for. One that runs at a slant is met along both axes.
double shareOf(int mask, const glm::dvec3& normal)
{
    const double length = glm::length(planOf(normal));
    double share = 0;
    for (std::size_t side = 0; side < sides.size(); ++side)
        if (const double facing = length > 1e-6 ? std::abs(glm::dot(Plan(sides[side]), planOf(normal))) / length : 1;
            mask & 1 << side)
            share += facing > 0.01 ? facing : 1;
    return share;
}

/// Jumps from one border after another to the nearest places of the areas round it, until each has been reached.
class Jumper {
public:
    Jumper(const FloorGraph& graph, const Areas& areas, std::function_ref<bool(std::uint32_t)> isTarget)
        : m_graph(graph), m_areas(areas), m_isTarget(isTarget), m_controller(graph.level(), graph.player())
    {
    }

    void jumpFrom(const Border& source)
    {
        const std::uint32_t own = m_areas.ofRegion[source.region];
        findAims(source, own);
        for (const Aim& aim : m_aims) {
            // A low ceiling may allow no more than to run off the edge.
            for (const Move move : {Move::Jump, Move::Walk})
                if (!m_linked.contains(pairOf(own, aim.area)) &&
                    (move == Move::Jump ? m_graph.player().jumpHeight > 0 : source.drops != 0))
                    attempt(source, move, planOf(aim.border->stance.feet));
        }
    }

    std::vector<Link> moves;

private:
    struct Aim {
        std::uint32_t area;
        int quarter;
        double distance;
        const Border* border;
    };

    static std::uint64_t pairOf(std::uint32_t from, std::uint32_t to) { return std::uint64_t{from} << 32 | to; }

    void findAims(const Border& source, std::uint32_t own)
    {
        const Player& player = m_graph.player();
        const glm::dvec3& from = source.stance.contact;
        const double deepest =
            source.drops == 0 ? player.step : std::min(from.y - m_graph.level().bottom(), deepestAim);
        m_aims.clear();
        m_graph.forEachBorderNear(planOf(from), jumpReach(player, -deepest) + player.radius, [&](std::uint32_t index) {
            const Border& target = m_graph.borders()[index];
            const std::uint32_t area = m_areas.ofRegion[target.region];
            const glm::dvec3 way = target.stance.contact - from;
            if (area == own || way.y > player.jumpHeight + 0.01 || !m_isTarget(area))
                return;
            const double distance = glm::length(planOf(way));
            if (distance > jumpReach(player, std::min(way.y, player.jumpHeight)) + player.radius ||
                m_linked.contains(pairOf(own, area)))
                return;
            const int quarter = (way.x > way.z ? 1 : 0) + (way.x > -way.z ? 2 : 0);
            const auto known = std::ranges::find_if(
                m_aims, [&](const Aim& aim) { return aim.area == area && aim.quarter == quarter; });
            if (known == m_aims.end())
                m_aims.push_back({area, quarter, distance, &target});
            else if (distance < known->distance)
                *known = {area, quarter, distance, &target};
        });
        std::ranges::sort(m_aims, {}, &Aim::distance);
    }

    void attempt(const Border& source, Move move, const Plan& aim)
    {
        const Stance end = m_controller.travel(source.stance, move, aim);
        if (!end.isStanding() || (glm::distance(planOf(end.feet), aim) > 2 * m_graph.player().radius))
            return;
        const std::optional<NodeId> node = m_graph.nodeAt(end, m_controller);
        const std::uint32_t own = m_areas.ofRegion[source.region];
        if (!node || (m_areas.ofRegion[m_graph.regionOf(*node)] != own &&
                      m_linked.insert(pairOf(own, m_areas.ofRegion[m_graph.regionOf(*node)])).second))
            moves.push_back({source.node, node.value_or(outside), move, aim, end});
    }

    const FloorGraph& m_graph;
    const Areas& m_areas;
    std::function_ref<bool(std::uint32_t)> m_isTarget;
    Controller m_controller;
    std::vector<Aim> m_aims;
    std::unordered_set<std::uint64_t> m_linked;
};

} // namespace

Reach::Reach(const Level& level, const Player& player, const TaskControl& control)
    : m_stop(control.stop), m_graph(level, player, control)
{
    update();
}

void Reach::update()
{
    m_areas = Areas(m_graph);
    std::vector<std::uint32_t> first;
    m_hasStart.assign(m_areas.count(), false);
    for (const NodeId start : m_starts)
        m_hasStart[first.emplace_back(areaOf(start))] = true;
    m_isReached = m_areas.reachedFrom(std::move(first));
}

void Reach::explore(const std::vector<Stance>& starts)
{
    for (const Stance& stance : starts)
        if (const std::optional<NodeId> node = m_graph.addStart(stance))
            m_starts.push_back(*node);
    update();

    // A jump matters only where it leads somewhere new, or out of a dead end.
    std::vector<bool> hasJumpedOn;
    std::vector<bool> hasJumpedOut;
    const auto isReached = [&](std::uint32_t area) { return isAreaReached(area); };
    const auto isStuck = [&](std::uint32_t area) {
        return m_isReached[area] && !m_hasStart[area] && m_areas.next[area].empty();
    };
    while (!m_stop.stop_requested() &&
           (jumpFrom(hasJumpedOn, isReached, std::not_fn(isReached)) || jumpFrom(hasJumpedOut, isStuck, isReached)))
        update();
}

bool Reach::jumpFrom(std::vector<bool>& wasTried, std::function_ref<bool(std::uint32_t)> isSource,
                     std::function_ref<bool(std::uint32_t)> isTarget)
{
    const std::vector<Border>& borders = m_graph.borders();
    wasTried.resize(borders.size());
    std::vector<const Border*> sources;
    for (std::size_t index = 0; index < borders.size(); ++index) {
        if (!wasTried[index] && isSource(m_areas.ofRegion[borders[index].region])) {
            wasTried[index] = true;
            sources.push_back(&borders[index]);
        }
    }
    const auto found = parallelMap(sources | std::views::chunk(jumpersPerTask), [&](const auto& chunk) {
        Jumper jumper(m_graph, m_areas, isTarget);
        for (const Border* source : chunk)
            if (!m_stop.stop_requested())
                jumper.jumpFrom(*source);
        return std::move(jumper.moves);
    });
    m_graph.add({std::from_range, found | std::views::join});
    return !sources.empty();
}

bool Reach::isDeadEnd(std::uint32_t area) const
{
    return m_isReached[area] && !m_hasStart[area] && m_areas.next[area].empty() && !m_areas.leaks[area];
}

std::vector<double> Reach::floorAreas() const
{
    const FloorGrid& grid = m_graph.grid();
    const double cellArea = grid.cellWidth() * grid.cellWidth();
    std::vector<double> areas(m_areas.count());
    for (const FloorGrid::Tile& tile : grid.tiles()) {
        if (tile.patchCount == 1) {
            areas[m_areas.ofRegion[grid.regionOf({&tile, tile.spots.data()})]] +=
                cellArea * static_cast<double>(tile.spots.size());
            continue;
        }
        for (const Spot& spot : tile.spots)
            areas[m_areas.ofRegion[grid.regionOf({&tile, &spot})]] += cellArea;
    }
    // The player's middle stops a radius, which is one cell, short of a wall, and hangs as far over an edge.
    for (const Border& border : m_graph.borders())
        if (border.node < grid.spotCount())
            areas[m_areas.ofRegion[border.region]] +=
                cellArea * (shareOf(border.walls, border.wall ? border.wall->normal : glm::dvec3(0)) -
                            shareOf(border.drops, border.stance.feet - border.stance.contact));
    for (double& area : areas)
        area = std::max(area, 0.0);
    return areas;
}

bool Reach::standsIn(const Bounds& box, std::function_ref<bool(const glm::dvec3&, double)> suits) const
{
    return m_graph.findNodeIn(box, [&](NodeId node, const glm::dvec3& feet, double ground) {
        return isReached(node) && suits(feet, ground);
    });
}

} // namespace pfb::walk
