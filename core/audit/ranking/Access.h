#pragma once

#include "core/walk/Walk.h"

namespace pfb {

/// What a player can touch. Where its start was only guessed, any large floor might be the true one. Safe across
/// threads.
class Access {
public:
    /// The level must have been walked.
    explicit Access(const walk::Survey& survey);

    /// False only if nothing in a box is touched from where the player stands or jumps straight up.
    bool mayTouch(const Bounds& box, bool isFloor) const;
    /// Where it stands to touch a point of a wall, or to get on to one of a floor; on the ground.
    std::optional<glm::dvec3> standFor(const glm::dvec3& point, bool isFloor) const;
    /// Whether it lands on a floor by a jump or a fall from an edge.
    bool landsOn(const Finding& floor) const;

private:
    Bounds standsRound(const Bounds& box, bool isFloor) const;
    bool isOpen(std::uint32_t region) const { return m_isOpen[m_reach.areas().ofRegion[region]]; }

    const walk::Survey& m_survey;
    const walk::Reach& m_reach;
    double m_arm;
    std::vector<bool> m_isOpen; ///< For each area.
};

} // namespace pfb
