#pragma once

#include "core/walk/Reach.h"

namespace pfb::walk {

/// What keeps the player from a place.
struct Obstruction {
    enum class Cause { Narrow, Low, High, Steep, Gap, Blocked };

    Cause cause = Cause::Blocked;
    double measure = 0; ///< Metres, or degrees of a slope.
    std::optional<glm::dvec3> at;
    std::optional<ObjectId> object;

    std::string_view causeName() const;
    /// "a doorway 0.50 m wide; the player needs 0.60"
    std::string text(const Player& player) const;
};

/// A player who is better at one thing, and so shows what holds the real one back.
class Trial {
public:
    /// `share` is how much better: 1 for as far as is worth trying.
    Trial(const Level& level, const Player& player, Obstruction::Cause cause, double share = 1);

    /// Whether it gets from one place to stand to another in one move.
    bool crosses(const glm::dvec3& from, const glm::dvec3& to);

    /// How much better it must be for a crossing that it makes.
    Obstruction measure(const glm::dvec3& from, const glm::dvec3& to) const;

    /// Whether one obstruction of its kind asks less of the player than another.
    bool isEasier(const Obstruction& a, const Obstruction& b) const;

private:
    const Level& m_level;
    Player m_player;
    Obstruction::Cause m_cause;
    double m_share;
    Controller m_controller;
};

/// The first thing in the way to an area that is not reached.
Obstruction obstructionBefore(const Reach& reach, std::uint32_t area);

} // namespace pfb::walk
