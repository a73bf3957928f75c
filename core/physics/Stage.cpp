#include "core/physics/Stage.h"

#include "core/model/Limit.h"
#include "core/model/Measure.h"
#include "core/model/Placement.h"
#include "core/model/Text.h"
#include "core/physics/ConvexHull.h"
#include "core/physics/Probes.h"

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
    return (body.role == Role::Static || body.role == Role::Barrier) && !body.shapes.empty() && body.isFelt;
}

bool falls(const Body& body)
{
    return body.role == Role::Dynamic && !body.shapes.empty();
}

bool hasPlane(const Prefab& scene, const Body& body)
{
    return std::ranges::any_of(body.shapes,
                               [&](ShapeId id) { return std::holds_alternative<Plane>(scene.shapes[id].solid); });
}

class Stager {
public:
    Stager(const Prefab& prefab, const DropSettings& settings)
        : m_scene(prefab), m_stage{.settings = settings, .firstAdded = nextId(prefab.objects)},
          m_bounds(contentBounds(prefab))
    {
        const double lowest = m_bounds.isEmpty() ? 0 : m_bounds.min.y;
        // What hangs from the world must be able to swing clear of the ground.
        const bool hangs = std::ranges::any_of(
            prefab.joints, [](const Joint& joint) { return !joint.parent && joint.articulated != Articulated::Free; });
        const double highest = hangs ? lowest - 1.2 * glm::length(m_bounds.size()) : lowest;
        m_ground = settings.groundHeight.value_or(std::clamp(0.0, highest - longestFall, highest));
    }

    Stage build() &&
    {
        DropSettings& settings = m_stage.settings;
        if (settings.mode == DropMode::Markers && !std::ranges::contains(m_scene.objects, Kind::Marker, &Object::kind))
            rainInstead("There are no markers, so probes rain on the level.");
        if (settings.mode == DropMode::Loose && !loosenAll() && !dropWhole())
            rainInstead("There is nothing to set loose, so probes rain instead.");
        if (settings.mode == DropMode::Authored && std::ranges::none_of(m_scene.bodies, falls) &&
            !(isProp() && dropWhole()))
            rainInstead("Nothing dynamic has a shape, so the level stays fixed and probes rain on it.");
        if (settings.mode != DropMode::Authored && settings.mode != DropMode::Loose)
            m_stage.notes.push_back(addProbes(m_scene, settings));

        if (m_stage.carriers.empty())
            attachChildren();
        addGround();
        m_stage.notes.append_range(m_scene.simplifications);
        for (Body& body : m_scene.bodies)
            body.friction = settings.friction.value_or(body.friction);
        m_stage.carriers.resize(m_scene.objects.size());
        m_stage.isLoosened.resize(m_scene.bodies.size());
        m_stage.scene = shared(std::move(m_scene));
        return std::move(m_stage);
    }

private:
    void rainInstead(const char* why)
    {
        m_stage.settings.mode = DropMode::Rain;
        m_stage.notes.emplace_back(why);
    }

    bool isProp() const
    {
        const glm::dvec3 size = m_bounds.size();
        return size.x * size.z < levelArea && std::max(size.x, size.z) < levelLength &&
               std::ranges::none_of(m_scene.bodies, [&](const Body& body) { return hasPlane(m_scene, body); });
    }

    void weld(BodyId from, BodyId into)
    {
        Body& source = m_scene.bodies[from];
        for (const ShapeId shape : source.shapes) {
            m_scene.shapes[shape].body = into;
            m_scene.bodies[into].shapes.push_back(shape);
        }
        m_scene.bodies[into].mass.add(source.mass);
        source.shapes.clear();
    }

    /// Children follow their body, so the solid shapes among them become part of it.
    void attachChildren()
    {
        auto& carriers = m_stage.carriers;
        carriers.resize(m_scene.objects.size());
        for (ObjectId id = 0; id < carriers.size(); ++id) {
            const Object& object = m_scene.objects[id];
            if (object.body && m_scene.bodies[*object.body].role == Role::Dynamic)
                carriers[id] = object.body;
            else if (object.parent)
                carriers[id] = carriers[*object.parent];
            if (carriers[id] && object.body && blocks(m_scene.bodies[*object.body]))
                weld(*object.body, *carriers[id]);
        }
        // A shape may stand anywhere in the tree, far from the body that it is part of.
        for (const Shape& shape : m_scene.shapes)
            if (shape.body)
                carriers[shape.object] = carriers[m_scene.bodies[*shape.body].object];
        for (const Joint& joint : m_scene.joints)
            if (m_scene.objects[joint.object].kind == Kind::Joint)
                carriers[joint.object] = joint.child;
    }

    void lift(double height)
    {
        const double gap = m_bounds.isEmpty() ? 0 : m_bounds.min.y - m_ground;
        m_scene = *place(std::move(m_scene),
                         {.translation = {0, m_stage.settings.height ? height - gap : std::max(0.0, height - gap), 0}});
    }

    /// Makes every static body dynamic, and lifts all above a ground. Fails if nothing would fall.
    bool loosenAll()
    {
        m_stage.isLoosened.resize(m_scene.bodies.size());
        for (BodyId id = 0; id < m_scene.bodies.size(); ++id) {
            Body& body = m_scene.bodies[id];
            if (hasPlane(m_scene, body))
                body.shapes.clear(); // The ground takes its place.
            m_stage.isLoosened[id] = body.role == Role::Static && !body.shapes.empty();
            if (m_stage.isLoosened[id])
                body.role = Role::Dynamic;
        }
        if (std::ranges::none_of(m_scene.bodies, falls))
            return false;
        lift(m_stage.settings.height.value_or(1));
        return true;
    }

    std::optional<BodyId> bodyOfShapes()
    {
        const auto first = std::ranges::find_if(m_scene.bodies, blocks);
        if (first == m_scene.bodies.end())
            return std::nullopt;
        const BodyId whole = nextId(m_scene.bodies);
        m_scene.bodies.push_back({.object = first->object, .role = Role::Dynamic, .friction = first->friction});
        for (BodyId body = 0; body < whole; ++body)
            if (blocks(m_scene.bodies[body]))
                weld(body, whole);
        return whole;
    }

    std::optional<BodyId> bodyOfMeshes()
    {
        const Pose pose{m_bounds.centre()};
        std::vector<glm::dvec3> points;
        ObjectId owner = 0;
        for (ObjectId id = nextId(m_scene.objects); id-- > 0;) {
            const Object& object = m_scene.objects[id];
            if (!object.mesh)
                continue;
            owner = id;
            for (const MeshPart& part : object.mesh->parts)
                for (const Vertex& vertex : part.vertices)
                    points.push_back(transformPoint(object.world, vertex.position) - pose.position);
        }
        const std::optional<Hull> hull = approximateHull(points);
        if (!hull)
            return std::nullopt;
        const BodyId whole = nextId(m_scene.bodies);
        m_scene.bodies.push_back(
            {owner, Role::Dynamic, {nextId(m_scene.shapes)}, solidMass(*hull, pose, defaultDensity)});
        m_scene.shapes.push_back({owner, whole, *hull, pose});
        m_stage.notes.emplace_back("It has no collision, so a convex hull around its meshes stands in.");
        return whole;
    }

    /// Makes one dynamic body of the whole prefab. Fails if there is nothing solid or visible to make it from.
    bool dropWhole()
    {
        std::optional<BodyId> whole = bodyOfShapes();
        if (!whole)
            whole = bodyOfMeshes();
        if (!whole)
            return false;
        m_stage.carriers.assign(m_scene.objects.size(), whole);
        m_stage.notes.insert(m_stage.notes.begin(), "Nothing is dynamic, so the prop is dropped whole.");
        lift(m_stage.settings.height.value_or(std::clamp(largest(m_bounds.size()) / 2, 0.1, 1.0)));
        return true;
    }

    void addGround()
    {
        const DropSettings& settings = m_stage.settings;
        const bool isNeeded = settings.mode == DropMode::Loose || std::ranges::none_of(m_scene.bodies, blocks);
        if (settings.ground == Ground::Off || (settings.ground == Ground::Automatic && !isNeeded))
            return;
        const ObjectId object = nextId(m_scene.objects);
        const Pose pose{{m_bounds.centre().x, m_ground, m_bounds.centre().z}};
        m_scene.objects.push_back({.node = "(ground)",
                                   .name = "(ground)",
                                   .path = "(ground)",
                                   .kind = Kind::Shape,
                                   .world = pose.matrix(),
                                   .shape = nextId(m_scene.shapes),
                                   .body = nextId(m_scene.bodies)});
        m_scene.shapes.push_back({object, nextId(m_scene.bodies), Plane{}, pose});
        m_scene.bodies.push_back({.object = object, .shapes = {*m_scene.objects.back().shape}});
        m_stage.groundHeight = m_ground;
        m_stage.notes.push_back(formatted("{} ground plane lies at y = {}.",
                                          settings.ground == Ground::On ? "A" : "Nothing static blocks, so a",
                                          numberText(m_ground)));
    }

    Prefab m_scene;
    Stage m_stage;
    Bounds m_bounds;
    double m_ground = 0;
};

} // namespace

Result<void> validate(const DropSettings& settings)
{
    constexpr double far = 1e6;
    return requireWithin({{"height", settings.height, 0, 10'000},
                          {"probe size", settings.probeSize, 0.001, 100},
                          {"gravity", settings.gravity, 0, 1000},
                          {"friction", settings.friction, 0, 10},
                          {"duration", settings.duration, 0.01, longestDrop},
                          {"ground height", settings.groundHeight, -far, far},
                          {"point's distance from the origin", glm::length(settings.point), 0, far}});
}

Stage stageDrop(const Prefab& prefab, const DropSettings& settings)
{
    return Stager(prefab, settings).build();
}

} // namespace pfb
