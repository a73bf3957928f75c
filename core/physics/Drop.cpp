#include "core/physics/Drop.h"

#include "core/physics/World.h"

#include <xxhash.h>

namespace pfb {
namespace {

/// Fixed, so that the frame rate cannot change the result. Free fall is off by one part in the number of steps.
constexpr int stepsPerSecond = 120;
constexpr int stepsPerKey = 2;
constexpr glm::dvec3 standardGravity{0, -9.81, 0};
/// Metres below everything fixed at which a body has fallen out.
constexpr double fallOutDepth = 2;

std::uint64_t hashOf(const Recording& recording)
{
    std::vector<double> values;
    for (const BodyResult& body : recording.bodies)
        values.insert(values.end(), {static_cast<double>(body.verdict), body.time, body.position.x, body.position.y,
                                     body.position.z});
    for (const SensorEvent& event : recording.events)
        values.insert(values.end(), {event.time, static_cast<double>(event.crossing), static_cast<double>(event.object),
                                     static_cast<double>(event.field)});
    return XXH3_64bits(values.data(), values.size() * sizeof(double));
}

/// Follows one body through the drop and reaches its verdict.
class Observer {
public:
    Observer(Mover& mover, const Stage& stage, bool keepTrack) : m_mover(mover), m_keepTrack(keepTrack)
    {
        m_result.body = mover.body;
        m_result.object = stage.scene->bodies[mover.body].object;
        m_result.isProbe = m_result.object >= stage.firstAdded;
        m_result.position = stage.scene->objects[m_result.object].position();
        m_result.track = Track(mover.pose());
        record(0);
    }

    /// Returns whether the body still moves.
    bool observe(World& world, int step, double floor)
    {
        if (m_result.verdict == Verdict::FellOut)
            return false;
        const double time = static_cast<double>(step) / stepsPerSecond;
        const Verdict before = m_result.verdict;
        m_result.verdict = m_mover.isAwake() ? Verdict::Moving : Verdict::Resting;
        if (m_mover.top() < floor) {
            m_result.verdict = Verdict::FellOut;
            world.remove(m_mover);
        }
        const bool moves = m_result.verdict == Verdict::Moving;
        if (moves || m_result.verdict != before)
            m_result.time = time;
        if (m_result.verdict != before || (moves && step % stepsPerKey == 0))
            record(time);
        return moves;
    }

    BodyResult finish() &&
    {
        m_result.position = transformPoint(m_mover.motion().matrix(), m_result.position);
        return std::move(m_result);
    }

private:
    void record(double time)
    {
        if (m_keepTrack)
            m_result.track.add(time, m_mover.pose());
    }

    Mover& m_mover;
    bool m_keepTrack;
    BodyResult m_result;
};

} // namespace

Recording simulate(Stage stage, const DropSettings& settings, const Cancelled& cancelled)
{
    Recording recording{.stage = std::move(stage)};
    const glm::dvec3 gravity =
        settings.gravity.value_or(recording.stage.scene->settings.gravity.value_or(standardGravity));
    World world(recording.stage, gravity);
    std::vector<Observer> observers;
    observers.reserve(world.movers().size());
    for (Mover& mover : world.movers())
        observers.emplace_back(mover, recording.stage, settings.keepTracks);

    const Bounds& fixed = world.fixedBounds();
    const double floor = fixed.isEmpty() ? -std::numeric_limits<double>::infinity() : fixed.min.y - fallOutDepth;
    const auto steps = static_cast<int>(std::lround(settings.duration * stepsPerSecond));
    bool anyMoves = true;
    for (int step = 1; step <= steps && anyMoves && !(cancelled && cancelled()); ++step) {
        world.step(recording.duration, 1.0 / stepsPerSecond);
        recording.duration = static_cast<double>(step) / stepsPerSecond;
        anyMoves = false;
        for (Observer& observer : observers)
            anyMoves = observer.observe(world, step, floor) || anyMoves;
    }

    for (Observer& observer : observers)
        recording.bodies.push_back(std::move(observer).finish());
    recording.events = world.events();
    recording.hash = hashOf(recording);
    return recording;
}

} // namespace pfb
