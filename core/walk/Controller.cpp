#include "core/walk/Controller.h"

#include <algorithm>

namespace pfb::walk {

namespace {

/// m/s². Games pull harder than the earth. Since a jump is given by its height and distance, this only sets the pace.
constexpr double gravity = 20;
constexpr double speedWithoutJump = 3; // m/s
/// Metres by which a step, ledge or gap may exceed what the player can do.
constexpr double allowance = 0.002;
constexpr double arrived = 1e-3; // m

Plan limited(const Plan& shift, double longest)
{
    const double length = glm::length(shift);
    return length > longest ? shift * (longest / length) : shift;
}

void note(std::vector<glm::dvec3>* trace, const Stance& stance)
{
    if (trace)
        trace->push_back(stance.feet);
}

Stance standingOn(const Footing& footing, const glm::dvec3& above)
{
    return {pointAt(planOf(above), footing.feet), footing.contact,
            footing.isAvoided ? Stance::State::Stopped : Stance::State::Standing};
}

} // namespace

double speedOf(const Player& player)
{
    return player.jumpHeight > 0 ? player.jumpDistance / (2 * std::sqrt(2 * player.jumpHeight / gravity))
                                 : speedWithoutJump;
}

double jumpReach(const Player& player, double rise)
{
    if (rise > player.jumpHeight + allowance)
        return -1;
    return speedOf(player) * (std::sqrt(2 * player.jumpHeight / gravity) +
                              std::sqrt(2 * std::max(player.jumpHeight - rise, 0.0) / gravity));
}

Controller::Controller(const Level& level, const Player& player)
    : m_level(level), m_player(player), m_sweeper(level, player), m_stride(player.radius / 2 + arrived),
      m_steepest(std::tan(glm::radians(player.slope)))
{
}

std::optional<Stance> Controller::standAt(const glm::dvec3& point, double depth)
{
    const std::optional<Footing> footing = m_sweeper.lower(point, depth);
    return footing ? std::optional(standingOn(*footing, point)) : std::nullopt;
}

std::optional<Stance> Controller::standNear(const glm::dvec3& point)
{
    constexpr int tries = 100;
    constexpr double goldenAngle = 2.39996;
    for (int index = 0; index < tries; ++index) {
        const Plan offset = Plan(std::cos(index * goldenAngle), std::sin(index * goldenAngle)) *
                            (std::sqrt(index) * m_player.radius / 2);
        const glm::dvec3 above = point + pointAt(offset, std::max(m_player.step, m_player.radius));
        const std::optional<Footing> footing = m_sweeper.lower(above, above.y - m_level.bottom() + m_player.height);
        if (footing && footing->isFloor && !m_sweeper.overlap(pointAt(planOf(above), footing->feet)))
            return standingOn(*footing, above);
    }
    return std::nullopt;
}

Controller::Slide Controller::slide(const glm::dvec3& feet, Plan shift, double highestStep)
{
    constexpr int mostTurns = 4;
    const Plan wish = shift;
    Slide result{feet};
    for (int turn = 0; turn < mostTurns && glm::dot(shift, wish) > 1e-9; ++turn) {
        const double length = glm::length(shift);
        const std::optional<Touch> touch = m_sweeper.sweep(result.feet, shift / length, length);
        result.feet += pointAt(shift * (touch ? touch->distance / length : 1), 0);
        if (!touch)
            break;
        result.last = touch;
        const glm::dvec3& normal = touch->normal;
        if (normal.y >= m_sweeper.stature().flattest)
            result.lift = std::max(result.lift, length * glm::length(planOf(normal)) / normal.y + allowance);
        else if (const double top = normal.y > 0.01 ? touch->point.y : touch->top;
                 top <= highestStep && normal.y > -0.01)
            result.lift = std::max(result.lift, top - feet.y + allowance);

        const Plan away = glm::normalize(planOf(normal));
        shift *= 1 - touch->distance / length;
        shift -= away * glm::dot(shift, away);
    }
    return result;
}

bool Controller::isWithinStep(const Stance& stance, const Footing& footing, double run) const
{
    const bool isOnSlope = footing.normal.y >= m_sweeper.stature().flattest &&
                           std::abs(footing.feet - stance.feet.y) <= run * m_steepest + allowance;
    return footing.isFloor &&
           (isOnSlope || std::abs(footing.contact.y - stance.contact.y) <= m_player.step + allowance);
}

std::optional<Stance> Controller::strideOver(const Stance& stance, const Plan& shift, double lift)
{
    lift = m_sweeper.raise(stance.feet, lift);
    const glm::dvec3 over = slide(stance.feet + worldUp * lift, shift, stance.feet.y).feet;
    const std::optional<Footing> footing = m_sweeper.lower(over, lift + m_player.step + m_player.radius);
    if (!footing || !isWithinStep(stance, *footing, glm::distance(planOf(over), planOf(stance.feet))))
        return std::nullopt;
    return standingOn(*footing, over);
}

void Controller::stride(Stance& stance, const Plan& shift)
{
    const Slide level = slide(stance.feet, shift, stance.contact.y + m_player.step + allowance);
    const auto progressOf = [&](const glm::dvec3& feet) {
        return glm::dot(planOf(feet - stance.feet), shift) / glm::dot(shift, shift);
    };
    // The least lift comes first, since a whole step may not fit beneath a lintel.
    std::optional<Stance> best;
    for (const double lift :
         {level.lift, std::max(stance.contact.y + m_player.step - stance.feet.y, m_stride * m_steepest) + allowance}) {
        const double reached = progressOf(best ? best->feet : level.feet);
        if (level.lift == 0 || reached > 0.999)
            break;
        if (const auto over = strideOver(stance, shift, lift); over && progressOf(over->feet) > reached + 1e-3)
            best = over;
    }
    if (level.last && (!best || progressOf(best->feet) < 0.999))
        m_obstacle = level.last;
    if (best) {
        stance = *best;
        return;
    }

    const double run = glm::distance(planOf(level.feet), planOf(stance.feet));
    const std::optional<Footing> footing =
        m_sweeper.lower(level.feet, std::max(m_player.step + m_player.radius, run * m_steepest + allowance));
    if (footing && isWithinStep(stance, *footing, run))
        stance = standingOn(*footing, level.feet);
    else if (run > 0)
        stance = {level.feet, stance.contact,    Stance::State::Falling,
                  0,          speedOf(m_player), stance.contact.y + m_player.step};
}

void Controller::jump(Stance& stance) const
{
    if (!stance.isStanding() || m_player.jumpHeight <= 0)
        return;
    // It is measured from the point that it stands on, so hanging over an edge gains nothing.
    const double overhang = glm::distance(planOf(stance.feet), planOf(stance.contact));
    stance.state = Stance::State::Jumping;
    stance.rise = std::sqrt(2 * gravity * std::max(m_player.jumpHeight + stance.contact.y - stance.feet.y, 0.0));
    stance.airSpeed = std::max(m_player.jumpDistance - overhang, 0.0) * gravity /
                      (stance.rise + std::sqrt(2 * gravity * m_player.jumpHeight));
    stance.highestHold = stance.contact.y + std::max(m_player.jumpHeight, m_player.step);
}

/// The round foot would catch on edges that are higher or further than the player can jump.
bool Controller::holds(const Stance& stance, const Footing& footing) const
{
    if (!footing.isFloor || !footing.isOnEdge())
        return footing.isFloor;
    const double rise = std::min(footing.contact.y - stance.contact.y, m_player.jumpHeight);
    return footing.contact.y <= stance.highestHold + allowance &&
           (stance.state != Stance::State::Jumping ||
            glm::distance(planOf(footing.contact), planOf(stance.contact)) <=
                std::max(jumpReach(m_player, rise), 2 * m_player.radius) + allowance);
}

bool Controller::descend(Stance& stance, double distance)
{
    constexpr int mostSlides = 20;
    // In a corner it must slide off both sides before it drops at all.
    constexpr int mostStalls = 3;
    for (int slides = 0, stalls = 0; slides < mostSlides; ++slides) {
        const std::optional<Footing> footing = m_sweeper.lower(stance.feet, distance);
        const double drop = footing ? stance.feet.y - footing->feet : distance;
        stalls = slides > 0 && drop < arrived / 2 ? stalls + 1 : 0;
        if (footing && (footing->isAvoided || stalls == mostStalls || holds(stance, *footing))) {
            stance = standingOn(*footing, stance.feet);
            return slides > 0;
        }
        stance.feet.y -= drop;
        distance -= drop;
        if (!footing)
            return slides > 0;
        if (!footing->isFloor)
            stance.state = Stance::State::Falling;
        const Plan downhill = planOf(footing->normal);
        const double steepness = std::max(glm::length(downhill), 1e-9);
        const double run = std::clamp(distance * footing->normal.y / steepness, m_stride / 8, m_stride);
        stance.feet = slide(stance.feet, downhill * (run / steepness), stance.feet.y).feet;
        distance = std::max(distance, arrived);
    }
    return true;
}

bool Controller::fly(Stance& stance, const Plan& shift, double seconds)
{
    const double climb = (stance.rise - gravity * seconds / 2) * seconds;
    stance.rise -= gravity * seconds;
    bool hasSlid = false;
    if (climb > 0) {
        const double room = m_sweeper.raise(stance.feet, climb);
        stance.feet.y += room;
        stance.rise = room < climb ? 0 : stance.rise;
    } else {
        hasSlid = descend(stance, -climb);
    }
    if (stance.isInAir() && !hasSlid && shift != Plan(0)) {
        const Slide moved = slide(stance.feet, shift, stance.feet.y);
        stance.feet = moved.feet;
        m_obstacle = moved.last ? moved.last : m_obstacle;
    }
    return hasSlid;
}

void Controller::advance(Stance& stance, const Plan& heading, double seconds)
{
    const double speed = std::max(speedOf(m_player), speedWithoutJump);
    while (seconds > 0 && (stance.isStanding() || stance.isInAir())) {
        double slice = std::min(seconds, m_stride / speed);
        if (stance.rise > 1e-9)
            slice = std::min(slice, stance.rise / gravity); // So that it touches the top of its arc.
        if (stance.isInAir())
            fly(stance, heading * (stance.airSpeed * slice), slice);
        else if (heading != Plan(0))
            stride(stance, heading * (speed * slice));
        if (stance.feet.y + m_player.height < m_level.bottom())
            stance.state = Stance::State::Lost;
        seconds -= slice;
    }
}

void Controller::walk(Stance& stance, const Plan& aim, std::vector<glm::dvec3>* trace, bool pushes)
{
    const double stuck = pushes ? 1e-9 : m_stride / 50;
    for (auto strides = static_cast<int>(2 * glm::distance(planOf(stance.feet), aim) / m_stride) + 6; strides > 0;
         --strides) {
        const glm::dvec3 before = stance.feet;
        if (!stance.isStanding() || glm::distance(planOf(before), aim) < arrived)
            return;
        stride(stance, limited(aim - planOf(before), m_stride));
        note(trace, stance);
        if (glm::distance(before, stance.feet) < stuck)
            return;
    }
}

/// It steers for its aim until it is there or slides, and then only falls.
void Controller::fall(Stance& stance, std::optional<Plan> aim, std::vector<glm::dvec3>* trace)
{
    constexpr int mostSlices = 2000;
    for (int slices = 0; stance.isInAir() && slices < mostSlices; ++slices) {
        const bool isRising = stance.rise > 1e-9;
        if (aim && (glm::distance(planOf(stance.feet), *aim) < arrived || stance.airSpeed <= 0))
            aim.reset();
        if (aim || isRising) {
            const double slice =
                std::min(m_stride / std::max(stance.airSpeed, 1.0), isRising ? stance.rise / gravity : 1);
            if (fly(stance, aim ? limited(*aim - planOf(stance.feet), stance.airSpeed * slice) : Plan(0), slice))
                aim.reset();
        } else if (const auto footing =
                       m_sweeper.lower(stance.feet, stance.feet.y - m_level.bottom() + m_player.height)) {
            stance.feet.y = footing->feet;
            note(trace, stance);
            descend(stance, m_stride);
        } else {
            stance.state = Stance::State::Lost;
        }
        if (stance.feet.y + m_player.height < m_level.bottom())
            aim.reset();
        note(trace, stance);
    }
}

Stance Controller::travel(Stance stance, Move move, const Plan& aim, std::vector<glm::dvec3>* trace)
{
    constexpr int mostEdges = 4;
    m_obstacle.reset();
    if (move == Move::Jump)
        jump(stance);
    else if (move != Move::StepOff)
        walk(stance, aim, trace, move == Move::Push);
    for (int edge = 0; move == Move::StepOff && edge < mostEdges && stance.isStanding(); ++edge) {
        const Plan outwards = planOf(stance.feet - stance.contact);
        if (glm::length(outwards) < m_player.radius / 4)
            break;
        walk(stance, planOf(stance.contact) + glm::normalize(outwards) * (m_player.radius + 2 * allowance), trace);
    }
    fall(stance, move == Move::StepOff ? std::nullopt : std::optional(aim), trace);
    return stance;
}

bool Controller::walksTo(const Stance& stance, const glm::dvec3& feet, std::vector<glm::dvec3>* trace)
{
    constexpr double there = 0.01; // m
    Stance end = stance;
    walk(end, planOf(feet), trace);
    if (!end.isStanding() || glm::distance(planOf(end.feet), planOf(feet)) >= there)
        return false;
    // Hanging on a ledge is a hair's breadth from standing beneath it.
    const std::optional<Footing> aimed =
        std::abs(end.feet.y - feet.y) < arrived ? std::nullopt : m_sweeper.lower(feet + worldUp * there, 2 * there);
    return std::abs(end.feet.y - feet.y) < m_player.radius &&
           (!aimed || std::abs(aimed->contact.y - end.contact.y) <= m_player.step + allowance);
}

} // namespace pfb::walk
