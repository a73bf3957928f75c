#pragma once

#include "core/physics/Recording.h"

namespace pfb {

struct Mover;

/// Follows one body through a drop and reaches its verdict.
class Observer {
public:
    Observer(const Mover& mover, const Stage& stage);

    /// Notes that the body began `depth` metres inside another.
    void beganInside(ObjectId other, double depth);
    /// `underside` is the lowest height of anything fixed. Returns the body's state, whatever its start was.
    Verdict observe(double time, bool isKeyTime, double underside);
    BodyResult finish() &&;

private:
    const Mover& m_mover;
    bool m_keepsTrack;
    glm::dvec3 m_start;
    bool m_hasTouched = false;
    BodyResult m_result;
};

} // namespace pfb
