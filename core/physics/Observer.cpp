#include "core/physics/Observer.h"

#include "core/physics/Mover.h"

namespace pfb {
namespace {

/// Metres below everything fixed at which a body has fallen out.
constexpr double fallOutDepth = 2;
constexpr double toppledDegrees = 45;

} // namespace

Observer::Observer(const Mover& mover, const DropSetup& setup) : m_mover(mover), m_keepsTrack(setup.settings.keepTracks)
{
    m_result.body = mover.body;
    m_result.object = setup.scene->bodies[mover.body].object;
    m_result.isProbe = setup.isProbe(mover.body);
    m_start = setup.scene->objects[m_result.object].position();
    m_result.track = Track(mover.pose());
    m_result.track.add(0, mover.pose());
    m_path = {{mover.pose().position, 0}};
}

void Observer::extendPath(const glm::dvec3& position, double time)
{
    constexpr double shortest = 0.1;     // m
    constexpr double leastBend = 0.9999; // As a cosine.
    if (m_path.size() >= 2) {
        const glm::dvec3 last = m_path.back().position - m_path[m_path.size() - 2].position;
        const glm::dvec3 next = position - m_path.back().position;
        if (glm::length(last) < shortest || glm::dot(last, next) >= leastBend * glm::length(last) * glm::length(next))
            m_path.pop_back();
    }
    m_path.push_back({position, time});
}

void Observer::beganInside(ObjectId other, double depth)
{
    if (!m_result.beganInside || depth > m_result.beganInside->depth)
        m_result.beganInside = {other, depth};
}

Verdict Observer::observe(double time, bool isKeyTime, double underside)
{
    const Verdict before = m_result.verdict;
    if (before == Verdict::FellOut || (before == Verdict::Resting && !m_mover.isAwake()))
        return before;

    const Pose pose = m_mover.pose();
    m_result.position = (m_mover.motion() * Pose{m_start}).position;
    m_result.time = time;
    m_lastTouch = m_mover.isTouching ? time : m_lastTouch;
    extendPath(pose.position, time);
    m_result.verdict = m_mover.isAwake() ? Verdict::Moving : Verdict::Resting;
    // It left where it last touched something; one that never did, where it passed the level's underside.
    if (m_mover.isTouching || (!m_result.hasTouched && (pose.position.y >= underside || !m_result.left)))
        m_result.left = {m_result.position, time};
    m_result.hasTouched = m_result.hasTouched || m_mover.isTouching;
    if (!(pose.position.y + m_mover.collider.radius >= underside - fallOutDepth))
        m_result.verdict = Verdict::FellOut;
    if (m_keepsTrack && (isKeyTime || m_result.verdict != before))
        m_result.track.add(time, pose);
    return m_result.verdict;
}

BodyResult Observer::finish()
{
    const bool isBall = m_mover.collider.shape->getShapeType() == SPHERE_SHAPE_PROXYTYPE;
    const glm::dvec3 up = m_mover.motion().rotation * glm::dvec3(0, 1, 0);
    // A barrel that lay on its side and has rolled still lies as it did.
    const glm::dvec3 axis = m_mover.collider.frame.rotation * glm::dvec3(0, 1, 0);
    const bool hasRolled = m_mover.collider.rollingRadius > 0 && std::abs(axis.y) < 0.5 &&
                           std::abs((m_mover.motion().rotation * axis).y) < 0.5;
    m_result.isToppled = m_result.verdict == Verdict::Resting && !isBall && !hasRolled && !m_mover.multibody &&
                         up.y < std::cos(glm::radians(toppledDegrees));
    if (m_result.verdict != Verdict::FellOut)
        m_result.left.reset();
    if (m_result.beganInside)
        m_result.verdict = Verdict::Ejected;
    return std::move(m_result);
}

} // namespace pfb
