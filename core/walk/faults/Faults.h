#pragma once

#include "core/walk/Paths.h"
#include "core/walk/Walk.h"

namespace pfb::walk {

/// What each search for faults works with.
struct Inquiry {
    const Survey& survey;
    const Reach& reach;
    PathFinder paths;
    Walk& walk;

    const Prefab& prefab() const { return survey.prefab(); }
    /// Gives a finding its proof.
    void prove(Finding& finding, NodeId node, const Link* last = nullptr);
    /// The object that the player stands on.
    std::optional<ObjectId> floorUnder(const glm::dvec3& feet) const;
};

void findLeaks(Inquiry& inquiry);
void findTraps(Inquiry& inquiry);
void findNarrowPassages(Inquiry& inquiry);
void findHighSteps(Inquiry& inquiry);
void findSeams(Inquiry& inquiry);

/// The indices of the points, in groups that hang together by gaps of less than `reach` along each axis.
std::vector<std::vector<std::size_t>> clustersOf(const std::vector<glm::dvec3>& points, const glm::dvec3& reach);

/// The one that is nearest to their mean.
std::size_t middleOf(const std::vector<glm::dvec3>& points, const std::vector<std::size_t>& cluster);

/// To the centimetre.
std::string placeText(const glm::dvec3& point);

/// A level square, to paint a place with.
Quad squareAt(const glm::dvec3& centre, double width);

} // namespace pfb::walk
