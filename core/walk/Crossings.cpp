#include "core/walk/Crossings.h"

#include "core/model/Text.h"

#include <algorithm>
#include <set>

namespace pfb::walk {

namespace {

using enum Obstruction::Cause;

constexpr double furthestCrossing = 8; // m
constexpr std::size_t mostCrossingsTried = 3000;
/// A slanting way through a doorway can make it seem smaller, so the best of several counts.
constexpr int mostCrossingsMeasured = 8;
/// How many obstacles may lie behind the first.
constexpr int mostHops = 4;

Player improved(Player player, Obstruction::Cause cause, double share)
{
    constexpr double higher = 2; // m
    constexpr double steepest = 80;
    switch (cause) {
    case Narrow: player.radius *= 1 - share * 2 / 3; break;
    case Low: player.height = std::lerp(player.height, std::max(2 * player.radius, player.height / 3), share); break;
    case High:
        player.jumpHeight += share * higher;
        player.jumpDistance = std::max(player.jumpDistance, 4 * player.radius);
        break;
    case Steep: player.slope = std::lerp(player.slope, std::max(player.slope, steepest), share); break;
    case Gap:
        player.jumpDistance = std::lerp(player.jumpDistance, std::max(player.jumpDistance, furthestCrossing), share);
        break;
    case Blocked: break;
    }
    return player;
}

double abilityOf(const Player& player, Obstruction::Cause cause)
{
    const std::array abilities{2 * player.radius, player.height,       player.jumpHeight,
                               player.slope,      player.jumpDistance, 0.0};
    return abilities.at(std::to_underlying(cause));
}

bool suitsRise(const Player& player, Obstruction::Cause cause, double rise)
{
    if (cause == Narrow || cause == Low)
        return std::abs(rise) <= 2 * std::max(player.step, player.radius);
    return cause == Steep ? rise > player.step
                          : rise <= improved(player, cause, 1).jumpHeight && (cause == High || player.jumpHeight > 0);
}

struct Crossing {
    const Border* from;
    const Border* to;
    double distance;
};

class ObstructionSearch {
public:
    ObstructionSearch(const Reach& reach, std::uint32_t area) : m_reach(reach), m_graph(reach.graph()), m_behind{area}
    {
    }

    Obstruction run()
    {
        std::set<std::uint32_t> tried;
        std::vector<const Border*> all;
        for (int hop = 0; hop <= mostHops; ++hop) {
            m_targets.clear();
            for (const Border& border : m_graph.borders())
                if (m_behind.contains(areaOf(border)) && !tried.contains(areaOf(border)))
                    m_targets.push_back(&border);
            tried = m_behind;
            all.append_range(m_targets);
            for (const auto cause : {Narrow, Low, Steep})
                if (const auto found = tryCause(cause))
                    return *found;
            const auto gap = tryCause(Gap);
            const auto ledge = tryCause(High);
            if (gap || ledge)
                return !ledge || (gap && excessOf(*gap) <= excessOf(*ledge) + 0.01) ? *gap : *ledge;
            if (!addAreasBefore())
                break;
        }
        m_targets = std::move(all);
        return wallBefore();
    }

private:
    std::uint32_t areaOf(const Border& border) const { return m_reach.areas().ofRegion[border.region]; }
    double excessOf(const Obstruction& found) const
    {
        return found.measure / std::max(abilityOf(m_graph.player(), found.cause), 0.1);
    }

    /// To each border behind, from the nearest suitable one in each quarter; the shortest first.
    std::vector<Crossing> crossings(std::function_ref<bool(const Border&, double rise)> suits) const
    {
        std::vector<Crossing> all;
        for (const Border* to : m_targets) {
            std::array<Crossing, 4> nearest;
            nearest.fill({nullptr, to, furthestCrossing});
            m_graph.borderIndex().forEachNear(planOf(to->stance.feet), furthestCrossing, [&](std::uint32_t index) {
                const Border& from = m_graph.borders()[index];
                const glm::dvec3 way = to->stance.feet - from.stance.feet;
                Crossing& best = nearest.at((way.x > way.z ? 1 : 0) + (way.x > -way.z ? 2 : 0));
                if (glm::length(planOf(way)) < best.distance &&
                    suits(from, to->stance.contact.y - from.stance.contact.y))
                    best = {&from, to, glm::length(planOf(way))};
            });
            std::ranges::copy_if(nearest, std::back_inserter(all), [](const Crossing& each) { return each.from; });
        }
        std::ranges::stable_sort(all, {}, &Crossing::distance);
        all.resize(std::min(all.size(), std::max(mostCrossingsTried, m_targets.size())));
        return all;
    }

    std::optional<Obstruction> tryCause(Obstruction::Cause cause) const
    {
        Trial trial(m_graph.level(), m_graph.player(), cause);
        std::optional<Obstruction> easiest;
        int measured = 0;
        const auto suits = [&](const Border& from, double rise) {
            return m_reach.isRegionReached(from.region) && suitsRise(m_graph.player(), cause, rise);
        };
        for (const auto& [from, to, distance] : crossings(suits)) {
            if (!trial.crosses(from->stance.feet, to->stance.feet))
                continue;
            const Obstruction found = trial.measure(from->stance.feet, to->stance.feet);
            if (!easiest || trial.isEasier(found, *easiest))
                easiest = found;
            if (++measured == mostCrossingsMeasured)
                break;
        }
        return easiest;
    }

    /// Those from above are left out: a room is not behind the top of its own wall.
    bool addAreasBefore()
    {
        const std::size_t before = m_behind.size();
        for (const auto cause : {Narrow, Low, Steep, Gap, High}) {
            Trial trial(m_graph.level(), m_graph.player(), cause);
            const auto suits = [&](const Border& from, double rise) {
                return rise >= -m_graph.player().step && suitsRise(m_graph.player(), cause, rise) &&
                       !m_reach.isRegionReached(from.region) && !m_behind.contains(areaOf(from));
            };
            for (const auto& [from, to, distance] : crossings(suits))
                if (!m_behind.contains(areaOf(*from)) && trial.crosses(from->stance.feet, to->stance.feet))
                    m_behind.insert(areaOf(*from));
        }
        return m_behind.size() > before;
    }

    Obstruction wallBefore() const
    {
        const auto suits = [&](const Border& from, double rise) {
            return m_reach.isRegionReached(from.region) && std::abs(rise) < m_graph.player().height;
        };
        Controller controller(m_graph.level(), m_graph.player());
        for (const auto& [from, to, distance] : crossings(suits)) {
            controller.travel(from->stance, Move::Walk, planOf(to->stance.feet));
            if (const std::optional<Touch>& wall = controller.obstacle())
                return {Blocked, 0, pointAt(planOf(wall->point), from->stance.contact.y), wall->object};
        }
        return {};
    }

    const Reach& m_reach;
    const FloorGraph& m_graph;
    std::set<std::uint32_t> m_behind; ///< The areas from which the one that is sought can be got to.
    std::vector<const Border*> m_targets;
};

} // namespace

std::string_view Obstruction::causeName() const
{
    constexpr std::array names{"narrow", "low", "high", "steep", "gap", "blocked"};
    return names.at(std::to_underlying(cause));
}

std::string Obstruction::text(const Player& player) const
{
    const double ability = abilityOf(player, cause);
    switch (cause) {
    case Narrow: return formatted("a doorway {:.2f} m wide; the player needs {:.2f}", measure, ability);
    case Low: return formatted("an opening {:.2f} m high; the player needs {:.2f}", measure, ability);
    case High:
        return formatted("a ledge {:.2f} m high; the player {} {:.2f}", measure,
                         ability > player.step ? "jumps" : "steps", std::max(ability, player.step));
    case Steep: return formatted("a slope of {:.0f}°; the player climbs {:.0f}°", measure, ability);
    case Gap: return formatted("a gap that takes a jump of {:.2f} m; the player jumps {:.2f}", measure, ability);
    case Blocked: break;
    }
    return "a wall";
}

Trial::Trial(const Level& level, const Player& player, Obstruction::Cause cause, double share)
    : m_level(level), m_player(player), m_cause(cause), m_share(share),
      m_controller(level, improved(player, cause, share))
{
}

bool Trial::crosses(const glm::dvec3& from, const glm::dvec3& to)
{
    constexpr double rounding = 0.01; // m
    const std::optional<Stance> start =
        m_controller.standAt(from + worldUp * rounding, m_player.step + m_player.radius);
    if (!start)
        return false;
    const bool jumps = m_cause == High || m_cause == Gap;
    const Stance end = m_controller.travel(*start, jumps ? Move::Jump : Move::Walk, planOf(to));
    return end.isStanding() && glm::distance(planOf(end.feet), planOf(to)) < (jumps ? m_player.radius : rounding) &&
           std::abs(end.feet.y - to.y) < m_player.radius;
}

Obstruction Trial::measure(const glm::dvec3& from, const glm::dvec3& to) const
{
    constexpr int halvings = 10;
    double fails = 0;
    double passes = m_share;
    for (int halving = 0; halving < halvings; ++halving) {
        const double share = (fails + passes) / 2;
        (Trial(m_level, m_player, m_cause, share).crosses(from, to) ? passes : fails) = share;
    }
    Obstruction found{m_cause, abilityOf(improved(m_player, m_cause, passes), m_cause), from};

    // Where the one who just fails is stopped.
    Trial failing(m_level, m_player, m_cause, fails);
    if (const auto start = failing.m_controller.standAt(from + worldUp * 0.01, m_player.step + m_player.radius))
        found.at = failing.m_controller.travel(*start, Move::Walk, planOf(to)).feet;
    if (const std::optional<Touch>& touch = failing.m_controller.obstacle(); touch && m_cause != Gap)
        found.object = touch->object;
    if (m_cause == Gap)
        found.at = glm::mix(from, to, 0.5);
    return found;
}

bool Trial::isEasier(const Obstruction& a, const Obstruction& b) const
{
    return m_cause == Narrow || m_cause == Low ? a.measure > b.measure : a.measure < b.measure;
}

Obstruction obstructionBefore(const Reach& reach, std::uint32_t area)
{
    return ObstructionSearch(reach, area).run();
}

} // namespace pfb::walk
