#include "core/walk/FloorGrid.h"

#include "core/model/Text.h"
#include "core/walk/TileSampler.h"

#include <algorithm>
#include <atomic>
#include <numeric>
#include <ranges>

namespace pfb::walk {

namespace {

constexpr std::size_t tilesPerTask = 32;

std::uint32_t leaderOf(std::vector<std::uint32_t>& leaders, std::uint32_t member)
{
    while (leaders[member] != member)
        member = leaders[member] = leaders[leaders[member]];
    return member;
}

void unite(std::vector<std::uint32_t>& leaders, std::uint32_t a, std::uint32_t b)
{
    const auto [first, second] = std::minmax({leaderOf(leaders, a), leaderOf(leaders, b)});
    leaders[second] = first;
}

/// Replaces each leader by the number of its set, and returns how many there are.
std::uint32_t numberSets(std::vector<std::uint32_t>& leaders)
{
    std::uint32_t count = 0;
    for (std::uint32_t member = 0; member < leaders.size(); ++member)
        leaders[member] = leaders[member] == member ? count++ : leaders[leaders[member]];
    return count;
}

} // namespace

FloorGrid::FloorGrid(const Level& level, const Player& player, const TaskControl& control)
    : m_cellWidth(player.radius), m_step(static_cast<float>(player.step)),
      m_steepestRise(static_cast<float>(player.radius * std::tan(glm::radians(player.slope))))
{
    layTiles(level);
    const std::size_t tasks = (m_tiles.size() + tilesPerTask - 1) / tilesPerTask;
    std::atomic<std::size_t> done = 0;
    parallelFor(tasks, [&](std::size_t task) {
        TileSampler sampler(level, player, m_base);
        for (Tile& tile : std::span(m_tiles).subspan(task * tilesPerTask) | std::views::take(tilesPerTask))
            if (!control.stop.stop_requested())
                sampler.sample(tile);
        control.report(0.6 * static_cast<double>(++done) / static_cast<double>(tasks));
    });
    for (Tile& tile : m_tiles)
        tile.firstSpot = std::exchange(m_spotCount, m_spotCount + nextId(tile.spots));

    parallelFor(m_tiles.size(), [&](std::size_t index) { lookRound(m_tiles[index]); });
    parallelFor(m_tiles.size(), [&](std::size_t index) { link(m_tiles[index]); });
    joinPatches();
}

void FloorGrid::layTiles(const Level& level)
{
    constexpr double furthest = 1e7; // m
    constexpr std::size_t mostTiles = mostCells / tileWidth / tileWidth;
    const auto refuse = [&] {
        return std::length_error(formatted("its collision covers more than the limit of {:.1f} km²",
                                           mostCells * m_cellWidth * m_cellWidth / 1e6));
    };
    std::vector<Cell> firsts;
    for (const Bounds& extent : level.extents()) {
        const Bounds reach = extent.grown(m_cellWidth);
        const Plan size = planOf(reach.size()) / (m_cellWidth * tileWidth) + 1.0;
        if (size.x * size.y > mostTiles || largest(glm::abs(reach.centre())) > furthest)
            throw refuse();
        const Cell last = cellAt(planOf(reach.max));
        const Cell first = firstCellOfTile(cellAt(planOf(reach.min)));
        for (int z = first.y; z <= last.y; z += tileWidth)
            for (int x = first.x; x <= last.x; x += tileWidth)
                if (m_tileIndex.try_emplace({x, z}).second)
                    firsts.emplace_back(x, z);
        if (firsts.size() > mostTiles)
            throw refuse();
        m_base += reach.centre().y / static_cast<double>(level.extents().size());
    }

    std::ranges::sort(firsts, {}, [](const Cell& cell) { return std::pair(cell.y, cell.x); });
    m_tiles.resize(firsts.size());
    for (std::uint32_t index = 0; index < firsts.size(); ++index) {
        m_tiles[index].first = firsts[index];
        m_tileIndex[firsts[index]] = index;
    }
    for (Tile& tile : m_tiles)
        for (std::size_t side = 0; side < sides.size(); ++side)
            tile.neighbours[side] = tileAt(tile.first + sides[side] * tileWidth);
}

const FloorGrid::Tile* FloorGrid::tileAt(const Cell& cell) const
{
    const auto found = m_tileIndex.find(firstCellOfTile(cell));
    return found == m_tileIndex.end() ? nullptr : &m_tiles[found->second];
}

FloorGrid::Place FloorGrid::place(SpotId id) const
{
    const Tile& tile = *(std::ranges::upper_bound(m_tiles, id, {}, &Tile::firstSpot) - 1);
    return {&tile, &tile.spots[id - tile.firstSpot]};
}

bool FloorGrid::isWithinStep(const Spot& a, const Spot& b, int side) const
{
    const float rise = std::abs(a.feet - b.feet);
    if (100 * rise > static_cast<float>((a.feet < b.feet ? a : b).headroom))
        return false;
    // Where the ground bends sharply, as from a floor on to a ball, it may be steeper between the two.
    constexpr int sharpestBend = 30;
    const auto isEven = [&] { return std::abs(a.gradient[side / 2] - b.gradient[side / 2]) <= sharpestBend; };
    if (a.overhang == 0 && b.overhang == 0 && rise <= m_steepestRise && (rise <= m_step / 4 || isEven()))
        return true;
    // Two that hang far over edges may have a slot between them that swallows the player, unless the edge is one.
    constexpr int widestOverhangs = 230;
    constexpr int safeOverhang = 245;
    const Cell betweenHolds = sides[side] * 100 + Cell(b.hold) - Cell(a.hold);
    const bool shareEdge = std::max(a.overhang, b.overhang) <= safeOverhang && glm::length(Plan(betweenHolds)) <= 102;
    if (rise > m_step + m_cellWidth || (a.overhang + b.overhang >= widestOverhangs && !shareEdge))
        return false;
    // A step is measured between the points that it touches. What is in doubt is left to the controller.
    constexpr double doubt = 0.01; // m
    const auto contactOf = [&](const Spot& spot) {
        const double lean = spot.overhang / 255.0;
        const double upright =
            spot.overhang > 0 ? std::sqrt(1 - lean * lean) : 1 / glm::length(pointAt(Plan(spot.gradient) / 100.0, 1));
        return spot.feet + m_cellWidth * (1 - upright);
    };
    const bool areLevel = a.gradient == glm::i8vec2(0) && b.gradient == glm::i8vec2(0);
    return std::abs(contactOf(a) - contactOf(b)) <= (areLevel ? m_step - doubt : m_step / 2);
}

std::pair<const FloorGrid::Tile*, std::span<const Spot>> FloorGrid::columnBeside(const Place& place, int side)
{
    const Cell next = Cell(place.spot->cell % tileWidth, place.spot->cell / tileWidth) + sides[side];
    const Cell wrapped = next & (tileWidth - 1);
    const Tile* tile = next == wrapped ? place.tile : place.tile->neighbours[side];
    return {tile, tile ? tile->column(wrapped.x + wrapped.y * tileWidth) : std::span<const Spot>()};
}

FloorGrid::Place FloorGrid::neighbour(const Place& place, int side) const
{
    const auto [tile, column] = columnBeside(place, side);
    for (const Spot& other : column)
        if (isWithinStep(*place.spot, other, side))
            return {tile, &other};
    return {};
}

void FloorGrid::lookRound(Tile& tile) const
{
    for (Spot& spot : tile.spots) {
        for (int side = 0; side < 4; ++side) {
            for (const Spot& other : columnBeside({&tile, &spot}, side).second) {
                const bool fits = isWithinStep(spot, other, side);
                spot.fits |= static_cast<std::uint8_t>(fits ? 1 << side : 0);
                spot.clear |= static_cast<std::uint8_t>(fits || other.hasAbove(spot.feet) ? 1 << side : 0);
            }
        }
    }
}

/// Anything in the way between two spots would also block one of the four cells beside them. If that is on one side
/// only, it juts in by 14% of a radius at most, and the player slides past over the floor on the other.
bool FloorGrid::isSurelyOpen(const Place& from, const Place& to, int side) const
{
    const int across = side < 2 ? 2 : 0;
    if (((from.spot->clear & to.spot->clear) >> across & 3) == 3)
        return true;
    return from.spot->overhang == 0 && to.spot->overhang == 0 &&
           std::ranges::any_of(std::array{across, across + 1}, [&](int aside) {
               const Place beside = (to.spot->fits & 1 << aside) != 0 ? neighbour(from, aside) : Place();
               return beside && (beside.spot->fits & 1 << side) != 0;
           });
}

void FloorGrid::link(Tile& tile) const
{
    std::vector<std::uint32_t> leaders(tile.spots.size());
    std::ranges::iota(leaders, 0);
    for (Spot& spot : tile.spots) {
        for (int side = 0; side < 4; ++side) {
            const Place other = spot.fits & 1 << side ? neighbour({&tile, &spot}, side) : Place();
            if (!other || !isSurelyOpen({&tile, &spot}, other, side))
                continue;
            spot.links |= static_cast<std::uint8_t>(1 << side);
            if (other.tile == &tile && other.spot < &spot)
                unite(leaders, tile.idOf(spot) - tile.firstSpot, other.id() - tile.firstSpot);
        }
    }
    tile.patchCount = numberSets(leaders);
    for (std::size_t index = 0; index < leaders.size(); ++index)
        tile.spots[index].patch = static_cast<std::uint16_t>(leaders[index]);
}

void FloorGrid::joinPatches()
{
    std::uint32_t count = 0;
    for (Tile& tile : m_tiles)
        tile.firstPatch = std::exchange(count, count + tile.patchCount);
    m_regions.resize(count);
    std::ranges::iota(m_regions, 0);
    for (const Tile& tile : m_tiles) {
        for (int along = 0; along < tileWidth; ++along) {
            for (const auto& [side, cell] : {std::pair(1, along * tileWidth), std::pair(3, along)}) {
                for (const Spot& spot : tile.column(cell)) {
                    if (const Place other = spot.links & 1 << side ? neighbour({&tile, &spot}, side) : Place())
                        unite(m_regions, tile.firstPatch + spot.patch, other.tile->firstPatch + other.spot->patch);
                }
            }
        }
    }
    m_regionCount = numberSets(m_regions);
}

} // namespace pfb::walk
