#include "core/physics/Probes.h"

#include "core/collision/CollisionScene.h"
#include "core/model/Measure.h"
#include "core/model/Primitives.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb {
namespace {

constexpr double mostRainProbes = 100;
constexpr double playerHeight = 1.8; // m
constexpr double playerRadius = 0.3; // m
constexpr double usualSize = 0.25;   // m
constexpr double clearance = 0.03;   // m; clears a floor that a marker has sunk into a little
constexpr glm::vec3 probeColour{0.9F, 0.75F, 0.1F};

struct Probe {
    Solid solid;
    SharedMesh mesh;
};

Probe makeProbe(ProbeKind kind, double size)
{
    if (kind == ProbeKind::Box)
        return {Box{glm::dvec3(size)}, std::make_shared<const Mesh>(Mesh({unitBox()}).transformed(glm::dmat3(size)))};
    const double radius = kind == ProbeKind::Ball ? size / 2 : size * playerRadius / playerHeight;
    return {kind == ProbeKind::Ball ? Solid(Sphere{radius}) : Solid(Capsule{radius, size}),
            sharedMesh(capsulePart(radius, size))};
}

/// Probes use the material and the layer that were added last.
ObjectId addProbe(PrefabBuilder& scene, const Probe& probe, const std::string& name, const glm::dvec3& foot)
{
    const Pose pose{foot + glm::dvec3(0, solidSize(probe.solid).y / 2, 0)};
    const ObjectId object = scene.addObject({.node = name,
                                             .name = name,
                                             .path = name,
                                             .kind = Kind::Mesh,
                                             .world = pose.matrix(),
                                             .mesh = probe.mesh,
                                             .materials = {MaterialId(scene.materials.size() - 1)}});
    scene.addShape(
        {object, scene.bodyFor({object, Role::Dynamic}), probe.solid, pose, LayerId(scene.layers.size() - 1)},
        solidMass(probe.solid, pose, defaultDensity));
    return object;
}

/// So that probes are stopped by just what the audit takes to block.
void addProbeLayer(PrefabBuilder& scene)
{
    const std::vector<bool> blocks = blockingLayers(scene);
    const LayerId own = scene.layers.add({"(probes)"});
    for (LayerId layer = 0; layer < own; ++layer)
        if (!blocks[layer])
            scene.contacts.ignoredLayers.insert({{own, layer}, {layer, own}});
}

double rainSpacing(const Bounds& area)
{
    const glm::dvec3 size = area.size();
    return std::max({1.0, std::sqrt(size.x * size.z / mostRainProbes), std::max(size.x, size.z) / mostRainProbes});
}

void addRain(PrefabBuilder& scene, const Probe& probe, const Bounds& area, double height)
{
    const glm::dvec3 size = area.size();
    const double spacing = std::max(rainSpacing(area), 1.5 * solidSize(probe.solid).x);
    const int columns = std::max(1, static_cast<int>(size.x / spacing));
    const int rows = std::max(1, static_cast<int>(size.z / spacing));
    const glm::dvec3 top = area.centre() + glm::dvec3(0, size.y / 2 + height, 0);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const glm::dvec3 share((column + 0.5) / columns - 0.5, 0, (row + 0.5) / rows - 0.5);
            addProbe(scene, probe, formatted("(probe {})", row * columns + column + 1), top + share * size);
        }
    }
}

} // namespace

std::string addProbes(PrefabBuilder& scene, DropSetup& setup)
{
    const DropSettings& settings = setup.settings;
    const Bounds area = contentBounds(scene);
    const bool isRain = settings.mode == DropMode::Rain;
    const double ballSize = isRain ? std::clamp(rainSpacing(area) / 5, 0.2, 1.0) : usualSize;
    const double size = settings.probeSize.value_or(settings.probe == ProbeKind::Capsule ? playerHeight : ballSize);
    const Probe probe = makeProbe(settings.probe, size);
    const glm::dvec3 lift(0, settings.height.value_or(isRain ? 1 : 0) + clearance, 0);
    const ObjectId first = nextId(scene.objects);

    scene.materials.push_back({"probe", probeColour});
    addProbeLayer(scene);
    if (isRain)
        addRain(scene, probe, area, lift.y);
    if (settings.mode == DropMode::Point)
        addProbe(scene, probe, "(probe)", settings.point + lift);
    for (ObjectId id = 0; id < first && settings.mode == DropMode::Markers; ++id)
        if (scene.objects[id].kind == Kind::Marker && isFinite(scene.objects[id].world))
            setup.markerOfProbe[addProbe(scene, probe, formatted("(probe at {})", scene.objects[id].path),
                                         scene.objects[id].position() + lift)] = id;
    return formatted("{}, each a {} of {} m.", countText(scene.objects.size() - first, "probe"), solidName(probe.solid),
                     numberText(size));
}

} // namespace pfb
