#include "core/model/Text.h"
#include "core/rules/Catalogue.h"
#include "core/rules/Checks.h"

#include <algorithm>

namespace pfb {

namespace {

constexpr double thinnestSensor = 0.0999; // m
constexpr double stepsPerSecond = 60;
/// Metres. A wider sensor is a zone, in which markers are meant to lie.
constexpr double widestGate = 6;
constexpr double playerRadius = 0.3; // m
constexpr double playerHeight = 1.8; // m

void checkThickness(const CollisionScene& scene, const Obstacle& sensor, Findings& findings)
{
    const Shape& shape = scene.prefab().shapes[*sensor.shape()];
    const glm::dvec3 size = solidSize(shape.solid);
    const double thickness = smallest(size);
    if (!hasVolume(shape.solid) || thickness >= thinnestSensor || largest(size) < 5 * thinnestSensor)
        return;
    // Whoever steps on a plate stays on it.
    const Bounds& bounds = sensor.bounds();
    if (bounds.size().y < 2 * thinnestSensor &&
        scene.blocking().castRay({bounds.centre() + worldUp * thinnestSensor, -worldUp}, 0.5))
        return;
    report(findings, rules::sensorThin, scene.prefab().bodies[*shape.body].object,
           formatted("It is {} cm thick, so at {} steps a second something small can skip it from {} m/s on.",
                     numberText(std::round(1000 * thickness) / 10), stepsPerSecond,
                     numberText(std::round(10 * thickness * stepsPerSecond) / 10)),
           "Make it thicker along the way through it.")
        .position = bounds.centre();
}

void checkStart(const Prefab& prefab, const Obstacles& sensors, ObjectId id, Findings& findings)
{
    const Object& marker = prefab.objects[id];
    const auto ownerOf = [&](const Obstacle& sensor) {
        return prefab.bodies[*prefab.shapes[*sensor.shape()].body].object;
    };
    const auto isGate = [&](const Obstacle& sensor) {
        const glm::dvec3 size = sensor.bounds().size();
        return std::max(size.x, size.z) <= widestGate && ownerOf(sensor) != marker.parent;
    };
    const CapsuleVolume player{marker.position() + worldUp * playerRadius,
                               marker.position() + worldUp * (playerHeight - playerRadius), playerRadius};
    if (const auto entered = sensors.overlapping(player, isGate); !entered.empty())
        report(findings, rules::markerInSensor, id,
               formatted("A player who stands on it starts inside {}, which fires at once.",
                         prefab.objects[ownerOf(*entered.front())].path),
               formatted("Move it at least {} m clear of the sensor, unless that is meant.", playerRadius))
            .position = marker.position();
}

} // namespace

void checkSensors(const CollisionScene& scene, Findings& findings)
{
    const Prefab& prefab = scene.prefab();
    const Obstacles& sensors = scene.triggers();
    for (const Obstacle& sensor : sensors.all())
        checkThickness(scene, sensor, findings);
    for (ObjectId id = 0; id < prefab.objects.size(); ++id)
        if (const Object& object = prefab.objects[id];
            object.kind == Kind::Marker && !object.isSocket && object.isActive)
            checkStart(prefab, sensors, id, findings);
}

} // namespace pfb
