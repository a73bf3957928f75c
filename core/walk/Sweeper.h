#pragma once

#include "core/walk/PieceCache.h"

namespace pfb::walk {

/// Metres by which the capsule is smaller than the player, so that a doorway of exactly its size lets it through.
constexpr double fitSlack = 0.002;

/// Where the capsule comes to rest as it is lowered.
struct Footing {
    double feet = 0; ///< Their height.
    glm::dvec3 contact{0};
    glm::dvec3 normal{0};
    glm::dvec3 face{0};
    bool isFloor = false; ///< It is flat enough to stand on, or the edge of something that is.
    bool isAvoided = false;
    ObjectId object = 0;

    bool isOnEdge() const { return glm::dot(normal, face) < 1 - 1e-6; }
    /// Of two that are equally high, the flatter floor counts.
    bool isAbove(const Footing& other) const;
};

/// What the capsule runs into from the side.
struct Touch {
    double distance = 0;
    glm::dvec3 normal{0};
    glm::dvec3 point{0};
    double bottom = 0; ///< The heights between which that piece lies.
    double top = 0;
    ObjectId object = 0;
};

/// The player's size and what it can stand on, in the terms that the tests against pieces need.
struct Stature {
    explicit Stature(const Player& player);

    Footing footingOn(const Piece& piece, const Span& span, const Plan& line) const;

    double radius;
    double length;   ///< Between the centres of its two ends.
    double flattest; ///< The least height of a floor's normal.
};

/// Sweeps a player's capsule through a level. It keeps the pieces round its last place, so each thread needs its own.
class Sweeper {
public:
    Sweeper(const Level& level, const Player& player) : m_level(level), m_stature(player), m_pieces(level, player) {}

    const Stature& stature() const { return m_stature; }

    /// Downwards. What it is in already does not stop it.
    std::optional<Footing> lower(const glm::dvec3& feet, double distance);
    /// How far up it gets.
    double raise(const glm::dvec3& feet, double distance);
    /// Sideways.
    std::optional<Touch> sweep(const glm::dvec3& feet, const Plan& direction, double distance);

    /// The nearest point of each thing that stands within a distance of it. They last until the next call.
    std::span<const Touch> around(const glm::dvec3& feet, double distance);

    /// Something that it is in.
    std::optional<ObjectId> overlap(const glm::dvec3& feet);

    /// The height of the first surface beneath a mere point.
    std::optional<double> heightBelow(const glm::dvec3& point, double distance);

private:
    Bounds boundsAt(const glm::dvec3& feet) const;
    Touch touchOf(const Piece& piece, const glm::dvec3& foot, const Separation& gap, double distance) const;

    const Level& m_level;
    Stature m_stature;
    PieceCache m_pieces;
    std::vector<Touch> m_around;
};

} // namespace pfb::walk
