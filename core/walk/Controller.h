#pragma once

#include "core/walk/Sweeper.h"

namespace pfb::walk {

/// Where a player is, and what it is doing.
struct Stance {
    enum class State {
        Standing,
        Falling,
        Jumping,
        Lost,    ///< Nothing lies beneath it.
        Stopped, ///< It has landed on something that it must avoid.
    };

    glm::dvec3 feet{0};
    glm::dvec3 contact{0}; ///< What it stands on, or last stood on.
    State state = State::Standing;
    double rise = 0;        ///< m/s
    double airSpeed = 0;    ///< m/s, sideways.
    double highestHold = 0; ///< In the air, the height up to which an edge can catch it.

    bool isStanding() const { return state == State::Standing; }
    bool isInAir() const { return state == State::Falling || state == State::Jumping; }
};

/// One thing that a player does, towards a point.
enum class Move {
    Walk, ///< If it walks off an edge, it falls.
    Push, ///< A walk that goes on while it moves at all, as out of a crevice.
    Jump,
    StepOff, ///< Just off the edge that it stands on, as into a tight hole; that needs no point.
};

/// m/s, on foot and in the air: what it takes to cover the jump's distance in the jump's time.
double speedOf(const Player& player);

inline CapsuleVolume bodyAt(const Player& player, const glm::dvec3& feet)
{
    return {feet + worldUp * player.radius, feet + worldUp * (player.height - player.radius), player.radius};
}

/// How far a jump carries, to a place that is `rise` higher; negative if that is too high.
double jumpReach(const Player& player, double rise);

/// A character controller: it moves the capsule by sweeps, slides along walls, steps, jumps and falls. The walk's
/// analysis, its proofs and the window's play all move by this one.
class Controller {
public:
    Controller(const Level& level, const Player& player);

    Sweeper& sweeper() { return m_sweeper; }

    /// On the first floor at or beneath a point, within `depth`, whether or not it fits there.
    std::optional<Stance> standAt(const glm::dvec3& point, double depth);

    /// On the floor at a point, or the nearest round it where it fits.
    std::optional<Stance> standNear(const glm::dvec3& point);

    void jump(Stance& stance) const;
    /// `heading` is at most 1 long.
    void advance(Stance& stance, const Plan& heading, double seconds);

    /// Until it has arrived, is stuck, has landed or is lost. `trace` gets each place on the way.
    Stance travel(Stance stance, Move move, const Plan& aim, std::vector<glm::dvec3>* trace = nullptr);
    /// Whether it walks from a stance to these feet.
    bool walksTo(const Stance& stance, const glm::dvec3& feet, std::vector<glm::dvec3>* trace = nullptr);

    /// The last thing that held the latest travel back.
    const std::optional<Touch>& obstacle() const { return m_obstacle; }

private:
    struct Slide {
        glm::dvec3 feet;
        std::optional<Touch> last;
        double lift = 0; ///< What it would take to get over the low things among those that it touched.
    };

    Slide slide(const glm::dvec3& feet, Plan shift, double highestStep);
    void stride(Stance& stance, const Plan& shift);
    std::optional<Stance> strideOver(const Stance& stance, const Plan& shift, double lift);
    bool isWithinStep(const Stance& stance, const Footing& footing, double run) const;
    /// Returns whether it slid on something steep.
    bool fly(Stance& stance, const Plan& shift, double seconds);
    bool descend(Stance& stance, double distance);
    bool holds(const Stance& stance, const Footing& footing) const;
    void walk(Stance& stance, const Plan& aim, std::vector<glm::dvec3>* trace, bool pushes = false);
    void fall(Stance& stance, std::optional<Plan> aim, std::vector<glm::dvec3>* trace);

    const Level& m_level;
    Player m_player;
    Sweeper m_sweeper;
    double m_stride;   ///< The longest single move.
    double m_steepest; ///< Rise over run.
    std::optional<Touch> m_obstacle;
};

} // namespace pfb::walk
