#include "core/walk/Reach.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

constexpr std::size_t jumpersPerTask = 256;
/// In cells. Most places take only a hop, and those that are left are few.
constexpr double hop = 2.5;
/// A dead end with more borders is no trap, and not worth a struggle.
constexpr std::size_t mostStruggles = 400;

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
    const double anyWay = std::numeric_limits<double>::infinity();
    Round hops{hop * m_graph.grid().cellWidth()};
    Round jumpsOn{anyWay};
    Round jumpsOut{anyWay};
    std::vector<bool> hasStruggled;
    const auto isReached = [&](std::uint32_t area) { return isAreaReached(area); };
    const auto isStuck = [&](std::uint32_t area) {
        return m_isReached[area] && !m_hasStart[area] && m_areas.next[area].empty();
    };
    const auto isNew = std::not_fn(isReached);
    while (!m_stop.stop_requested() && (jumpFrom(hops, isReached, isNew) || jumpFrom(jumpsOn, isReached, isNew) ||
                                        jumpFrom(jumpsOut, isStuck, isReached) || struggle(hasStruggled)))
        update();
}

std::vector<const Border*> Reach::takeSources(std::vector<bool>& wasTried,
                                              std::function_ref<bool(std::uint32_t)> isSource) const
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
    return sources;
}

bool Reach::addMoves(const std::vector<const Border*>& sources, std::function_ref<void(Jumper&, const Border&)> tryFrom)
{
    const auto found = parallelMap(sources | std::views::chunk(jumpersPerTask), [&](const auto& chunk) {
        Jumper jumper(m_graph, m_areas);
        for (const Border* source : chunk)
            if (!m_stop.stop_requested())
                tryFrom(jumper, *source);
        return std::move(jumper.moves);
    });
    std::vector<Link> moves(std::from_range, found | std::views::join);
    const bool hasMoves = !moves.empty();
    m_graph.add(std::move(moves));
    return hasMoves;
}

bool Reach::jumpFrom(Round& round, std::function_ref<bool(std::uint32_t)> isSource,
                     std::function_ref<bool(std::uint32_t)> isTarget)
{
    const std::vector<Border>& borders = m_graph.borders();
    const std::vector<const Border*> sources = takeSources(round.wasTried, isSource);
    CellIndex targets(m_graph.grid());
    for (std::uint32_t index = 0; index < borders.size() && !sources.empty(); ++index)
        if (isTarget(m_areas.ofRegion[borders[index].region]))
            targets.add(planOf(borders[index].stance.feet), index);
    return !targets.isEmpty() && addMoves(sources, [&](Jumper& jumper, const Border& source) {
        jumper.jumpFrom(source, targets, round.range);
    });
}

bool Reach::struggle(std::vector<bool>& wasTried)
{
    std::vector<std::size_t> counts(m_areas.count());
    for (const Border& border : m_graph.borders())
        ++counts[m_areas.ofRegion[border.region]];
    const auto isTrap = [&](std::uint32_t area) { return counts[area] <= mostStruggles && isDeadEnd(area); };
    return addMoves(takeSources(wasTried, isTrap),
                    [](Jumper& jumper, const Border& source) { jumper.struggleFrom(source); });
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
    for (const Border& border : m_graph.borders())
        if (border.node < grid.spotCount())
            areas[m_areas.ofRegion[border.region]] += border.margin;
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
