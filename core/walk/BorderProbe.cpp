#include "core/walk/BorderProbe.h"

#include <algorithm>
#include <ranges>

namespace pfb::walk {

namespace {

// In cells.
/// A way between two things that is any wider has spots all along it.
constexpr double widestThroat = 3.5;
constexpr double lookRound = 1.5;
/// A second move between the same regions tells nothing new, unless it begins this far from the first.
constexpr double betweenLikeMoves = 4;

bool isSide(const Cell& way)
{
    return way.x == 0 || way.y == 0;
}

double overhangOf(const Stance& stance)
{
    return glm::distance(planOf(stance.feet), planOf(stance.contact));
}

} // namespace

void BorderProbe::tryAllWays(Border& border, const std::optional<Plan>& wayBack)
{
    border.stance = m_graph.stanceOf(border.node, m_controller);
    m_cell = m_grid.cellAt(planOf(border.stance.feet));
    m_tile = m_grid.tileAt(m_cell);
    const int links = border.node < m_grid.spotCount() ? m_tile->spots[border.node - m_tile->firstSpot].links : 0;
    std::array<Way, allWays.size()> ways{};
    border.mayHaveOpening = false;
    for (std::size_t way = 0; way < allWays.size(); ++way)
        if ((links & 1 << way) == 0)
            ways.at(way) = tryWay(border, allWays[way]);

    // Along a sheer wall on even floor there is nothing to find, but for a way between it and another.
    if (std::ranges::contains(ways, Way::Walled))
        tryThroats(border);
    if (std::ranges::contains(ways, Way::Uneven))
        for (std::size_t way = 0; way < allWays.size(); ++way)
            if (ways.at(way) == Way::Walled)
                attempt(border, Move::Walk, m_grid.middleOf(m_cell + allWays[way]));
    if (wayBack)
        attempt(border, Move::Walk, *wayBack);
    if (!border.hasDrop && overhangOf(border.stance) >= m_player.radius / 4)
        tryStepOff(border);
}

BorderProbe::Way BorderProbe::tryWay(Border& border, const Cell& way)
{
    if (const std::optional<Landing> landing = landingIn(border, m_cell + way)) {
        if (!isKnown(border, landing->region))
            walkTowards(border, way);
        else if (landing->isDrop)
            meetDrop(border, way);
        return landing->isDrop ? Way::Uneven : Way::Level;
    }
    const Plan shift = m_grid.middleOf(m_cell + way) - planOf(border.stance.feet);
    const double length = glm::length(shift);
    const std::optional<Touch> wall = m_controller.sweeper().sweep(border.stance.feet, shift / length, length);
    const double step = border.stance.contact.y + m_player.step;
    if (wall && std::abs(wall->normal.y) < 0.01 && wall->top > step + 0.01 && wall->bottom < step) {
        meetWall(border, way, *wall);
        return Way::Walled;
    }
    border.mayHaveOpening = true;
    walkTowards(border, way);
    return Way::Uneven;
}

void BorderProbe::walkTowards(Border& border, const Cell& way)
{
    const Plan aim = m_grid.middleOf(m_cell + way);
    const Stance end = attempt(border, Move::Walk, aim);
    if (!end.isStanding() || end.contact.y < border.stance.contact.y - m_player.step - m_player.radius / 2)
        meetDrop(border, way);
    else if (const std::optional<Touch> wall = m_obstacle; wall && glm::distance(planOf(end.feet), aim) > 0.01)
        meetWall(border, way, *wall);
}

void BorderProbe::tryThroats(Border& border)
{
    const double cell = m_grid.cellWidth();
    const Plan feet = planOf(border.stance.feet);
    m_throats.clear();
    const auto addAim = [&](const Plan& aim) {
        const Cell target = m_grid.cellAt(aim);
        const auto isSame = [&](const Plan& other) { return glm::distance(aim, other) < cell / 4; };
        const std::optional<Landing> landing = target == m_cell ? std::nullopt : landingIn(border, target);
        if ((!landing || !isKnown(border, landing->region)) && std::ranges::none_of(m_throats, isSame))
            m_throats.push_back(aim);
    };
    const std::span<const Touch> walls = m_controller.sweeper().around(border.stance.feet, lookRound * cell);
    for (std::size_t first = 0; first < walls.size(); ++first) {
        const Touch& a = walls[first];
        for (const Touch& b : walls.subspan(first + 1)) {
            const Plan across = planOf(b.point - a.point);
            const double width = glm::length(across);
            if (width > widestThroat * cell || glm::dot(across, planOf(a.normal)) < cell / 10 ||
                glm::dot(across, planOf(b.normal)) > -cell / 10)
                continue;
            border.mayHaveOpening = true;
            if (width < 2 * m_controller.sweeper().stature().radius && a.normal.y == 0 && b.normal.y == 0)
                continue;
            const Plan middle = planOf(a.point + b.point) / 2.0;
            const Plan along = Plan(-across.y, across.x) / width;
            const double ahead = glm::dot(middle - feet, along);
            for (const double sign : {-1, 1})
                if (sign * ahead > -cell / 2)
                    addAim(middle + along * (sign * 1.25 * cell - ahead));
        }
    }
    for (const Plan& aim : m_throats)
        attempt(border, Move::Walk, aim);
}

void BorderProbe::tryStepOff(const Border& border)
{
    // Where the grid has a spot down there, those that hang beside it find the way.
    const Plan edge = planOf(border.stance.contact);
    const Plan off = edge + (planOf(border.stance.feet) - edge) * (m_player.radius / overhangOf(border.stance));
    const Cell corner = m_grid.cellAt(off - m_grid.cellWidth() / 2);
    const auto isDrop = [&](const Cell& offset) {
        const std::optional<Landing> landing = landingIn(border, corner + offset);
        return landing && landing->isDrop;
    };
    if (std::ranges::none_of(std::array<Cell, 4>{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, isDrop))
        attempt(border, Move::StepOff, {});
}

void BorderProbe::meetWall(Border& border, const Cell& way, const Touch& wall)
{
    if (!isSide(way))
        return;
    // A wall that runs at a slant is met along both axes, and each has a share of it.
    const double cell = m_grid.cellWidth();
    const Plan away = glm::normalize(planOf(wall.normal));
    const double share = std::abs(glm::dot(Plan(way), away));
    const double distance = glm::dot(planOf(border.stance.feet - wall.point), away);
    border.margin += static_cast<float>(cell * share * (distance - share * cell / 2));
    border.wall = wall;
    // Jumps are otherwise aimed at floor, and what is low but steep has none on top.
    const bool mayBeCleared = wall.normal.y > 0.05 || wall.top <= border.stance.contact.y + m_player.jumpHeight;
    if (mayBeCleared && m_player.jumpHeight > 0 && !hasLedge(border, way))
        attempt(border, Move::Jump, planOf(border.stance.feet) - away * m_player.jumpDistance);
}

void BorderProbe::meetDrop(Border& border, const Cell& way) const
{
    if (!isSide(way))
        return;
    const double cell = m_grid.cellWidth();
    const double overhang = overhangOf(border.stance);
    const double share =
        overhang > 1e-6 ? std::abs(glm::dot(Plan(way), planOf(border.stance.feet - border.stance.contact))) / overhang
                        : 1;
    border.margin -= static_cast<float>(cell * share * (overhang + share * cell / 2));
    border.hasDrop = true;
}

Stance BorderProbe::attempt(const Border& border, Move move, const Plan& aim)
{
    const Stance end = m_controller.travel(border.stance, move, aim);
    m_obstacle = m_controller.obstacle();
    const auto keep = [&](std::optional<NodeId> node, std::uint32_t region) {
        moves.push_back({border.node, node.value_or(outside), move, aim, end, border.region, region});
        m_origins.push_back(planOf(border.stance.feet));
    };
    if (end.state == Stance::State::Lost)
        keep({}, border.region);
    if (!end.isStanding())
        return end;
    const Cell cell = m_grid.cellAt(planOf(end.feet));
    if (std::abs(end.feet.y - border.stance.feet.y) <= m_player.step) {
        const std::optional<Landing> landing = landingIn(border, cell);
        if (cell == m_cell || (landing && landing->region == border.region && !landing->isDrop))
            return end;
    }
    const std::optional<NodeId> node = m_graph.nodeAt(end, m_controller);
    if (const std::uint32_t region = node ? m_graph.regionOf(*node) : border.region; !node || region != border.region)
        keep(node, region);
    return end;
}

std::optional<BorderProbe::Landing> BorderProbe::landingIn(const Border& border, const Cell& cell) const
{
    const float feet = m_grid.levelOf(border.stance.feet.y);
    std::optional<Landing> landing;
    const auto consider = [&](const FloorGrid::Place& place) {
        const double depth = border.stance.contact.y - m_grid.groundOf(*place.spot);
        if (std::abs(depth) <= m_player.step || (depth <= m_player.height && place.spot->hasAbove(feet)))
            landing = {m_grid.regionOf(place), depth > m_player.step + m_player.radius / 2};
    };
    m_grid.forEachIn(cell, consider, m_tile);
    return landing;
}

bool BorderProbe::hasLedge(const Border& border, const Cell& way) const
{
    bool isFound = false;
    const auto consider = [&](const FloorGrid::Place& place) {
        const double rise = m_grid.groundOf(*place.spot) - border.stance.contact.y;
        isFound = isFound || (rise > m_player.step && rise <= m_player.jumpHeight);
    };
    for (int distance = 1; distance <= 3 && !isFound; ++distance)
        m_grid.forEachIn(m_cell + way * distance, consider, m_tile);
    return isFound;
}

bool BorderProbe::isKnown(const Border& border, std::uint32_t region) const
{
    constexpr std::size_t remembered = 24;
    const Plan feet = planOf(border.stance.feet);
    for (std::size_t index = moves.size() - std::min(moves.size(), remembered); index < moves.size(); ++index)
        if (moves[index].toRegion == region && moves[index].fromRegion == border.region &&
            glm::distance(m_origins[index], feet) < betweenLikeMoves * m_grid.cellWidth())
            return true;
    return region == border.region;
}

} // namespace pfb::walk
