#include "core/physics/Stage.h"

#include "core/model/Measure.h"
#include "core/model/Placement.h"
#include "core/model/Text.h"
#include "core/physics/ConvexHull.h"
#include "core/physics/Probes.h"

#include <fmt/format.h>

#include <algorithm>

namespace pfb {
namespace {

/// A prefab that covers this much ground, in m², or is this long, in m, is a level. A car is less and a room is more.
constexpr double levelArea = 12;
constexpr double levelLength = 8;
/// Metres. An added ground lies at y = 0 unless the prefab would fall further than this to reach it.
constexpr double longestFall = 20;

bool blocks(const Body& body)
{
    return (body.role == Role::Static || body.role == Role::Barrier) && !body.shapes.empty();
}

bool isPropSized(const Bounds& bounds)
{
    const glm::dvec3 size = bounds.size();
    return size.x * size.z < levelArea && std::max(size.x, size.z) < levelLength;
}

void weld(Prefab& scene, BodyId from, BodyId into)
{
    Body& source = scene.bodies[from];
    for (const ShapeId shape : source.shapes) {
        scene.shapes[shape].body = into;
        scene.bodies[into].shapes.push_back(shape);
    }
    scene.bodies[into].mass.add(source.mass);
    source.shapes.clear();
}

/// Children follow their body, so the solid shapes among them become part of it.
std::vector<std::optional<BodyId>> attachChildren(Prefab& scene)
{
    std::vector<std::optional<BodyId>> carriers(scene.objects.size());
    for (ObjectId id = 0; id < carriers.size(); ++id) {
        const Object& object = scene.objects[id];
        if (object.body && scene.bodies[*object.body].role == Role::Dynamic)
            carriers[id] = object.body;
        else if (object.parent)
            carriers[id] = carriers[*object.parent];
        if (carriers[id] && object.body && blocks(scene.bodies[*object.body]))
            weld(scene, *object.body, *carriers[id]);
    }
    return carriers;
}

std::optional<Hull> hullOfMeshes(const Prefab& scene, const glm::dvec3& origin)
{
    std::vector<glm::dvec3> points;
    for (const Object& object : scene.objects)
        if (object.mesh)
            for (const MeshPart& part : object.mesh->parts)
                for (const Vertex& vertex : part.vertices)
                    points.push_back(transformPoint(object.world, vertex.position) - origin);
    return approximateHull(points);
}

/// Makes one dynamic body of the whole prefab. Fails if there is nothing solid or visible to make it from.
std::optional<BodyId> makeOneBody(Prefab& scene, const Bounds& bounds, std::vector<std::string>& notes)
{
    const BodyId whole = nextId(scene.bodies);
    if (const auto first = std::ranges::find_if(scene.bodies, blocks); first != scene.bodies.end()) {
        scene.bodies.push_back({.object = first->object, .role = Role::Dynamic, .friction = first->friction});
        for (BodyId body = 0; body < whole; ++body)
            if (blocks(scene.bodies[body]))
                weld(scene, body, whole);
        return whole;
    }

    const std::optional<Hull> hull = hullOfMeshes(scene, bounds.centre());
    if (!hull)
        return std::nullopt;
    const auto owner = static_cast<ObjectId>(
        std::ranges::find_if(scene.objects, [](const Object& object) { return object.mesh != nullptr; }) -
        scene.objects.begin());
    const Pose pose{bounds.centre()};
    scene.bodies.push_back({owner, Role::Dynamic, {nextId(scene.shapes)}, solidMass(*hull, pose, defaultDensity)});
    scene.shapes.push_back({owner, whole, *hull, pose});
    notes.emplace_back("It has no collision, so a convex hull around its meshes stands in.");
    return whole;
}

void lift(Prefab& scene, const Bounds& bounds, double ground)
{
    const double height = std::clamp(largest(bounds.size()) / 2, 0.1, 1.0);
    const Placement raised{.translation = {0, std::max(0.0, ground + height - bounds.min.y), 0}};
    scene = *place(std::move(scene), raised);
}

void addGround(Prefab& scene, const glm::dvec3& position)
{
    const ObjectId object = nextId(scene.objects);
    const Pose pose{position};
    scene.objects.push_back({.node = "(ground)",
                             .name = "(ground)",
                             .path = "(ground)",
                             .kind = Kind::Shape,
                             .world = pose.matrix(),
                             .shape = nextId(scene.shapes),
                             .body = nextId(scene.bodies)});
    scene.shapes.push_back({object, nextId(scene.bodies), Plane{}, pose});
    scene.bodies.push_back({.object = object, .shapes = {*scene.objects.back().shape}});
}

} // namespace

Stage stageDrop(const Prefab& prefab)
{
    Prefab scene = prefab;
    Stage stage{.firstAdded = nextId(prefab.objects)};
    const Bounds bounds = contentBounds(prefab);
    const double lowest = bounds.isEmpty() ? 0 : bounds.min.y;
    const double ground = std::clamp(0.0, lowest - longestFall, lowest);

    if (totalsOf(prefab).dynamicBodies > 0) {
        stage.carriers = attachChildren(scene);
    } else if (const auto whole = isPropSized(bounds) ? makeOneBody(scene, bounds, stage.notes) : std::nullopt) {
        stage.mode = DropMode::WholeProp;
        stage.carriers.assign(scene.objects.size(), whole);
        stage.notes.insert(stage.notes.begin(), "Nothing is dynamic, so the prop is dropped whole.");
        lift(scene, bounds, ground);
    } else {
        stage.mode = DropMode::ProbeRain;
        const std::size_t count = addProbeRain(scene, bounds);
        stage.carriers = attachChildren(scene);
        stage.notes.push_back(fmt::format("Nothing is dynamic, so the level stays fixed and {} rain on it.",
                                          countText(count, "probe ball")));
    }

    if (std::ranges::none_of(scene.bodies, blocks)) {
        addGround(scene, {bounds.centre().x, ground, bounds.centre().z});
        stage.groundHeight = ground;
        stage.notes.push_back(
            fmt::format("Nothing static blocks, so a ground plane lies at y = {}.", numberText(ground)));
    }
    stage.carriers.resize(scene.objects.size());
    stage.scene = std::make_shared<const Prefab>(std::move(scene));
    return stage;
}

} // namespace pfb
