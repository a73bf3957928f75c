#include "core/physics/Drop.h"

#include "core/model/Measure.h"
#include "core/physics/Verdicts.h"
#include "core/physics/World.h"

#include <xxhash.h>

#include <algorithm>

namespace pfb {
namespace {

constexpr glm::dvec3 standardGravity{0, -earthGravity, 0};

/// These bound a recording at about 128 MB of poses and 24 MB of contacts: a long or crowded drop gets fewer keys.
constexpr double mostKeys = 4e6;
constexpr std::size_t mostContactPoints = 2'000'000;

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

glm::dvec3 gravityOf(const DropSetup& setup)
{
    const glm::dvec3 own = setup.scene->settings.gravity.value_or(standardGravity);
    if (!setup.settings.gravity)
        return own;
    return glm::normalize(own == glm::dvec3(0) ? standardGravity : own) * *setup.settings.gravity;
}

/// The lowest height at which a body can still be part of the level.
double undersideOf(const World& world, const Prefab& scene)
{
    const Bounds content = contentBounds(scene);
    const double lowest = world.fixedBounds().isEmpty() ? content.min.y : world.fixedBounds().min.y;
    const bool hangs =
        std::ranges::any_of(scene.joints, [](const Joint& joint) { return joint.articulated != Articulated::Free; });
    return hangs ? std::min(lowest, content.min.y - glm::length(content.size())) : lowest;
}

/// A body set down by eye sinks in a little; only a deeper start throws it out.
double toleratedDepth(const Mover& mover)
{
    return std::clamp(mover.collider.thickness * 0.05, 0.002, 0.05);
}

void judgeStart(World& world, const DropSetup& setup, std::vector<Observer>& observers)
{
    std::vector<std::optional<std::size_t>> moverOfBody(setup.scene->bodies.size());
    for (std::size_t i = 0; i < observers.size(); ++i)
        moverOfBody[world.movers()[i].body] = i;
    Pairs<Body> jointed;
    for (const Joint& joint : setup.scene->joints)
        if (joint.parent)
            jointed.insert(std::minmax(*joint.parent, joint.child));

    for (const Overlap& overlap : world.startingOverlaps()) {
        const bool wasFixed = std::ranges::all_of(std::array{overlap.first, overlap.second}, [&](BodyId body) {
            return setup.isLoosened[body] || !moverOfBody[body];
        });
        if (wasFixed && overlap.depth > leastExtent)
            world.separate(overlap.first, overlap.second);
        if (wasFixed || jointed.contains({overlap.first, overlap.second}))
            continue;
        for (const auto& [own, other] :
             {std::pair(overlap.first, overlap.second), std::pair(overlap.second, overlap.first)}) {
            // A probe that the test has put inside a body is not that body's fault.
            const bool isOwnFault = setup.isProbe(own) || !moverOfBody[other] || !setup.isProbe(other);
            if (const auto index = moverOfBody[own];
                index && isOwnFault && overlap.depth > toleratedDepth(world.movers()[*index]))
                observers[*index].beganInside(setup.scene->bodies[other].object, overlap.depth);
        }
    }
}

} // namespace

Recording simulate(DropSetup setup, const TaskControl& control)
{
    Recording recording{.setup = std::move(setup)};
    const DropSettings& settings = recording.setup.settings;
    World world(recording.setup, gravityOf(recording.setup), 1.0 / stepsPerSecond);
    recording.notes = recording.setup.notes;
    recording.notes.insert(recording.notes.end(), world.notes().begin(), world.notes().end());

    std::vector<Observer> observers;
    observers.reserve(world.movers().size());
    for (const Mover& mover : world.movers())
        observers.emplace_back(mover, recording.setup);
    judgeStart(world, recording.setup, observers);

    const double underside = undersideOf(world, *recording.setup.scene);
    const auto steps = static_cast<int>(std::lround(settings.duration * stepsPerSecond));
    const int stepsPerKey =
        std::max(1, static_cast<int>(std::ceil(static_cast<double>(observers.size()) * steps / mostKeys)));
    bool anyMoves = true;
    for (int step = 1; step <= steps && anyMoves && !control.stop.stop_requested(); ++step) {
        world.step(recording.duration);
        control.report(static_cast<double>(step) / steps);
        recording.duration = static_cast<double>(step) / stepsPerSecond;
        const bool isKeyTime = step % stepsPerKey == 0 || step == steps;
        anyMoves = false;
        for (std::size_t i = 0; i < observers.size(); ++i) {
            const Verdict state = observers[i].observe(recording.duration, isKeyTime, underside);
            anyMoves = anyMoves || state == Verdict::Moving;
            if (state == Verdict::FellOut && !world.movers()[i].isRemoved)
                world.remove(world.movers()[i]);
        }
        if (settings.keepTracks && isKeyTime)
            recording.contacts.add(recording.duration, world.contactPoints(), mostContactPoints * stepsPerKey / steps);
    }

    recording.findings = recording.setup.findings;
    recording.findings.append_range(world.findings());
    reachVerdicts(observers, recording);
    recording.events = world.events();
    recording.hash = hashOf(recording);
    return recording;
}

} // namespace pfb
