#pragma once

#include "core/physics/Recording.h"

#include <set>
#include <utility>

namespace pfb {

/// Turns the overlaps seen at each step into entries and exits.
class SensorLog {
public:
    /// `depth` is in metres, and negative for a gap.
    void sawContact(ObjectId object, ObjectId field, double depth);
    void finishStep(double time);

    const std::vector<SensorEvent>& events() const { return m_events; }

private:
    using Visit = std::pair<ObjectId, ObjectId>;

    std::set<Visit> m_inside;
    std::set<Visit> m_seen;
    std::vector<SensorEvent> m_events;
};

} // namespace pfb
