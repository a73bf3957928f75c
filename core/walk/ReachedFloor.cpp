#include "core/walk/Walk.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

/// Metres over the ground at which it is painted, and by which a piece may stray from that.
constexpr double paintHeight = 0.04;

/// The plane of the ground at a spot, over a block of cells that begins with its own.
Quad quadFrom(const FloorGrid& grid, const FloorGrid::Place& first, const Cell& size, const Plan& gradient, double lift)
{
    const Plan middle = grid.middleOf(first.cell());
    const auto corner = [&](int x, int z) {
        const Plan offset = (Plan(x, z) * Plan(size) - 0.5) * grid.cellWidth();
        return pointAt(middle + offset, grid.groundOf(*first.spot) + glm::dot(gradient, offset) + lift);
    };
    return {{corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)}};
}

/// One quad over a tile that is all one open floor, high enough that the ground does not show through.
std::optional<Quad> wholeTile(const FloorGrid& grid, const FloorGrid::Tile& tile, double mostLift)
{
    if (tile.patchCount != 1 || tile.spots.size() != std::size_t{tileWidth} * tileWidth ||
        !std::ranges::all_of(tile.spots, &Spot::isInner))
        return std::nullopt;
    const float first = tile.spots.front().ground;
    const Plan rise =
        Plan(tile.spots[tileWidth - 1].ground - first, tile.spots[tile.spots.size() - tileWidth].ground - first) /
        (tileWidth - 1.0);
    Bounds misfit;
    for (const Spot& spot : tile.spots)
        misfit.add(glm::dvec3(spot.ground - first - glm::dot(rise, Plan(tile.cellOf(spot) - tile.first))));
    if (misfit.size().y > mostLift)
        return std::nullopt;
    return quadFrom(grid, {&tile, tile.spots.data()}, Cell(tileWidth), rise / grid.cellWidth(),
                    paintHeight + misfit.max.y);
}

std::vector<Quad> rowsOf(const Reach& reach, const FloorGrid::Tile& tile)
{
    const FloorGrid& grid = reach.graph().grid();
    std::vector<Quad> quads;
    std::vector<bool> isPainted(tile.spots.size());
    const auto isWanted = [&](const FloorGrid::Place& place) {
        return place.tile == &tile && !isPainted[place.id() - tile.firstSpot] && place.spot->overhang < 128 &&
               reach.isRegionReached(grid.regionOf(place));
    };
    for (const Spot& spot : tile.spots) {
        if (!isWanted({&tile, &spot}))
            continue;
        const Plan gradient = spot.gradient.x == -128 ? Plan(0) : Plan(spot.gradient) / 100.0;
        int length = 0;
        for (FloorGrid::Place place{&tile, &spot};
             isWanted(place) && place.spot->gradient == spot.gradient &&
             std::abs(place.spot->ground - spot.ground - gradient.x * length * grid.cellWidth()) < paintHeight;
             place = grid.neighbour(place, 0), ++length)
            isPainted[place.id() - tile.firstSpot] = true;
        quads.push_back(quadFrom(grid, {&tile, &spot}, {length, 1}, gradient, paintHeight));
    }
    return quads;
}

} // namespace

std::vector<Quad> reachedFloor(const Reach& reach)
{
    // A landscape is looked at from further away.
    const FloorGrid& grid = reach.graph().grid();
    const double mostLift = grid.tiles().size() > 2000 ? 10 : paintHeight;
    const auto byTile = parallelMap(grid.tiles(), [&](const FloorGrid::Tile& tile) {
        const std::optional<Quad> whole = wholeTile(grid, tile, mostLift);
        return whole && reach.isRegionReached(grid.regionOf({&tile, tile.spots.data()})) ? std::vector{*whole}
                                                                                         : rowsOf(reach, tile);
    });
    return {std::from_range, byTile | std::views::join};
}

} // namespace pfb::walk
