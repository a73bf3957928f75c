#pragma once

#include "core/physics/Recording.h"

namespace pfb {

struct Mover;

struct Waypoint {
    glm::dvec3 position; ///< Of the centre of mass.
    double time;
};

/// Follows one body through a drop.
class Observer {
public:
    Observer(const Mover& mover, const DropSetup& setup);

    /// Notes that the body began `depth` metres inside another.
    void beganInside(ObjectId other, double depth);
    /// `underside` is the lowest height of anything fixed. Returns the body's state, whatever its start was.
    Verdict observe(double time, bool isKeyTime, double underside);

    const Mover& mover() const { return m_mover; }
    /// The way that it took, with straight stretches as one.
    const std::vector<Waypoint>& path() const { return m_path; }
    /// Seconds since it touched something, or since the start.
    double airTime() const { return m_result.time - m_lastTouch; }
    /// Call it once, at the end.
    BodyResult finish();

private:
    void extendPath(const glm::dvec3& position, double time);

    const Mover& m_mover;
    bool m_keepsTrack;
    glm::dvec3 m_start;
    double m_lastTouch = 0;
    std::vector<Waypoint> m_path;
    BodyResult m_result;
};

} // namespace pfb
