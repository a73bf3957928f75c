#pragma once

#include "core/collision/Obstacles.h"
#include "core/config/Config.h"

namespace pfb {

/// The places at which an older version had faults.
class KnownPlaces {
public:
    /// Adds a finding's surface as it is after a motion.
    void add(const Finding& finding, const glm::dmat4& motion = glm::dmat4(1));

    /// The parts of an audit's finding that lie where there was no such fault, or only a milder one.
    Findings newPartsOf(const Finding& finding, const AuditSettings& settings);
    /// Whether there was a hole at a point.
    bool hadHoleAt(const glm::dvec3& point, const AuditSettings& settings);

private:
    const Obstacles& placesOf(const std::string& fault);

    std::map<std::string, std::vector<Obstacle>> m_added; ///< By the fault's name.
    std::map<std::string, Obstacles> m_places;
};

} // namespace pfb
