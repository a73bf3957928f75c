#include "core/physics/SensorLog.h"

namespace pfb {

void SensorLog::sawContact(ObjectId object, ObjectId field, double depth)
{
    // Entering takes more than staying, so a body that rests flush with a sensor does not flicker in and out.
    constexpr double entryDepth = 0.0005;
    const Visit visit{object, field};
    if (depth > entryDepth || (depth > 0 && m_inside.contains(visit)))
        m_seen.insert(visit);
}

void SensorLog::finishStep(double time)
{
    for (const Visit& visit : m_inside)
        if (!m_seen.contains(visit))
            m_events.push_back({time, Crossing::Exit, visit.first, visit.second});
    for (const Visit& visit : m_seen)
        if (!m_inside.contains(visit))
            m_events.push_back({time, Crossing::Enter, visit.first, visit.second});
    m_inside = std::exchange(m_seen, {});
}

} // namespace pfb
