#include "core/physics/Setup.h"

#include "core/collision/CollisionScene.h"
#include "core/model/Limit.h"
#include "core/model/Measure.h"
#include "core/model/Placement.h"
#include "core/model/Text.h"
#include "core/physics/ConvexHull.h"
#include "core/physics/Probes.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb {
namespace {

/// A prefab that covers this much ground, in m², or is this long, in m, is a level. A car is less and a room is more.
constexpr double levelArea = 12;
constexpr double levelLength = 8;
/// Metres. An added ground lies at y = 0 unless the prefab would fall further than this to reach it.
constexpr double longestFall = 20;

bool falls(const Body& body)
{
    return body.role == Role::Dynamic && !body.shapes.empty();
}

bool hasPlane(const Prefab& scene, const Body& body)
{
    return std::ranges::any_of(body.shapes,
                               [&](ShapeId id) { return std::holds_alternative<Plane>(scene.shapes[id].solid); });
}

class SetupBuilder {
public:
    SetupBuilder(const Prefab& prefab, const DropSettings& settings)
        : m_scene(prefab), m_setup{.settings = settings, .firstAdded = nextId(prefab.objects)}, m_original(prefab),
          m_bounds(contentBounds(prefab))
    {
        const double lowest = m_bounds.isEmpty() ? 0 : m_bounds.min.y;
        // What hangs from the world must be able to swing clear of the ground.
        const bool hangs = std::ranges::any_of(
            prefab.joints, [](const Joint& joint) { return !joint.parent && joint.articulated != Articulated::Free; });
        const double highest = hangs ? lowest - 1.2 * glm::length(m_bounds.size()) : lowest;
        m_ground = settings.groundHeight.value_or(std::clamp(0.0, highest - longestFall, highest));
    }

    DropSetup build() &&
    {
        DropSettings& settings = m_setup.settings;
        m_setup.isLevel = !isProp() && (hasScenery() || hasBlocking());
        if (settings.mode == DropMode::Markers && !std::ranges::contains(m_scene.objects, Kind::Marker, &Object::kind))
            rainInstead("There are no markers, so probes rain on the level.");
        if (settings.mode == DropMode::Loose && !loosenAll() && !dropWhole())
            rainInstead("There is nothing to set loose, so probes rain instead.");
        if (settings.mode == DropMode::Authored && std::ranges::none_of(m_scene.bodies, falls) &&
            !(isProp() && dropWhole()))
            rainInstead("Nothing dynamic has a shape, so the level stays fixed and probes rain on it.");
        if (settings.mode != DropMode::Authored && settings.mode != DropMode::Loose)
            m_setup.notes.push_back(addProbes(m_scene, m_setup));

        if (m_setup.carriers.empty())
            attachChildren();
        if (hasScenery() && !hasBlocking())
            reportNoCollision();
        addGround();
        m_setup.notes.append_range(m_scene.simplifications);
        for (Body& body : m_scene.bodies)
            body.friction = settings.friction.value_or(body.friction);
        m_setup.carriers.resize(m_scene.objects.size());
        m_setup.isLoosened.resize(m_scene.bodies.size());
        m_setup.scene = shared(std::move(m_scene));
        return std::move(m_setup);
    }

private:
    void rainInstead(const char* why)
    {
        m_setup.settings.mode = DropMode::Rain;
        m_setup.notes.emplace_back(why);
    }

    bool isProp() const
    {
        const glm::dvec3 size = m_bounds.size();
        return size.x * size.z < levelArea && std::max(size.x, size.z) < levelLength &&
               std::ranges::none_of(m_scene.bodies, [&](const Body& body) { return hasPlane(m_scene, body); });
    }

    bool hasScenery() const
    {
        for (ObjectId id = 0; id < m_setup.firstAdded; ++id)
            if (m_original.isScenery(id))
                return true;
        return false;
    }

    bool hasBlocking() const
    {
        return std::ranges::any_of(m_original.prefab().bodies, [&](const Body& body) {
            return std::ranges::any_of(body.shapes, [&](ShapeId shape) { return m_original.blocks(shape); });
        });
    }

    /// Whether a body of the prefab's own is solid, and would stay put if nothing carried it.
    bool isFixedSolid(const Body& body) const
    {
        return body.role != Role::Dynamic && std::ranges::any_of(body.shapes, [&](ShapeId shape) {
                   return shape < m_original.prefab().shapes.size() && m_original.isObstacle(shape);
               });
    }

    void reportNoCollision()
    {
        const bool hasShapes = std::ranges::any_of(m_original.prefab().shapes, [&](const Shape& shape) {
            return isSolid(shape) && m_original.prefab().bodies[*shape.body].role != Role::Dynamic;
        });
        const bool isTested = m_setup.isLevel || m_setup.settings.mode > DropMode::Loose;
        Finding& finding = report(
            m_setup.findings, rules::noCollision, std::nullopt,
            formatted("The {} has no collision{}.", m_setup.isLevel ? "level" : "prop",
                      hasShapes ? " that blocks anything: its shapes are on layers that nothing collides with" : ""),
            hasShapes ? "Let their layer, or group, collide with the default one." : rules::noCollisionFix);
        finding.severity = isTested ? Severity::Error : Severity::Warning;
    }

    /// Children follow their body, so the solid shapes among them become part of it.
    void attachChildren()
    {
        auto& carriers = m_setup.carriers;
        carriers.resize(m_scene.objects.size());
        for (ObjectId id = 0; id < carriers.size(); ++id) {
            const Object& object = m_scene.objects[id];
            if (object.body && m_scene.bodies[*object.body].role == Role::Dynamic)
                carriers[id] = object.body;
            else if (object.parent)
                carriers[id] = carriers[*object.parent];
            if (carriers[id] && object.body && isFixedSolid(m_scene.bodies[*object.body]))
                m_scene.weld(*object.body, *carriers[id]);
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
        m_setup.keepsLevel = false;
        m_scene = PrefabBuilder(
            *place(std::move(m_scene),
                   {.translation = {0, m_setup.settings.height ? height - gap : std::max(0.0, height - gap), 0}}));
    }

    /// Makes every static body dynamic, and lifts all above a ground. Fails if nothing would fall.
    bool loosenAll()
    {
        m_setup.isLoosened.resize(m_scene.bodies.size());
        for (BodyId id = 0; id < m_scene.bodies.size(); ++id) {
            Body& body = m_scene.bodies[id];
            if (hasPlane(m_scene, body))
                m_scene.deactivateShapes(id); // The ground takes its place.
            m_setup.isLoosened[id] = body.role == Role::Static && !body.shapes.empty();
            if (m_setup.isLoosened[id])
                body.role = Role::Dynamic;
        }
        if (std::ranges::none_of(m_scene.bodies, falls))
            return false;
        lift(m_setup.settings.height.value_or(1));
        return true;
    }

    std::optional<BodyId> bodyOfShapes()
    {
        const auto first = std::ranges::find_if(m_scene.bodies, [&](const Body& body) { return isFixedSolid(body); });
        if (first == m_scene.bodies.end())
            return std::nullopt;
        const BodyId whole(first - m_scene.bodies.begin());
        for (BodyId body = 0; body < m_scene.bodies.size(); ++body)
            if (body != whole && isFixedSolid(m_scene.bodies[body]))
                m_scene.weld(body, whole);
        first->role = Role::Dynamic;
        return whole;
    }

    std::optional<BodyId> bodyOfMeshes()
    {
        const Pose pose{m_bounds.centre()};
        std::vector<glm::dvec3> points;
        ObjectId owner = 0;
        for (ObjectId id = nextId(m_scene.objects); id-- > 0;) {
            const Object& object = m_scene.objects[id];
            if (!object.isDrawn())
                continue;
            owner = id;
            for (const MeshPart& part : object.mesh->parts)
                for (const Vertex& vertex : part.vertices)
                    points.push_back(transformPoint(object.world, vertex.position) - pose.position);
        }
        const std::optional<Hull> hull = approximateHull(points);
        if (!hull)
            return std::nullopt;
        const BodyId whole = m_scene.bodyFor({owner});
        m_scene.deactivateShapes(whole);
        m_scene.bodies[whole] = {owner, Role::Dynamic};
        m_scene.addShape({owner, whole, *hull, pose}, solidMass(*hull, pose, defaultDensity));
        m_setup.notes.emplace_back("It has no collision, so a convex hull around its meshes stands in.");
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
        m_setup.carriers.assign(m_scene.objects.size(), whole);
        m_setup.notes.insert(m_setup.notes.begin(), "Nothing is dynamic, so the prop is dropped whole.");
        lift(m_setup.settings.height.value_or(std::clamp(largest(m_bounds.size()) / 2, 0.1, 1.0)));
        return true;
    }

    void addGround()
    {
        const DropSettings& settings = m_setup.settings;
        // A level must hold things up by itself.
        const bool isNeeded = !m_setup.keepsLevel || (!m_setup.isLevel && !hasBlocking());
        if (settings.ground == Ground::Off || (settings.ground == Ground::Automatic && !isNeeded))
            return;
        const Pose pose{{m_bounds.centre().x, m_ground, m_bounds.centre().z}};
        const ObjectId object = m_scene.addObject(
            {.node = "(ground)", .name = "(ground)", .path = "(ground)", .kind = Kind::Shape, .world = pose.matrix()});
        // On a layer of its own, which nothing ignores.
        m_scene.addShape({object, m_scene.bodyFor({object}), Plane{}, pose, m_scene.layers.add({"(ground)"})});
        m_setup.groundHeight = m_ground;
        m_setup.notes.push_back(formatted("{} ground plane lies at y = {}.",
                                          settings.ground == Ground::On ? "A" : "Nothing static blocks, so a",
                                          numberText(m_ground)));
    }

    PrefabBuilder m_scene;
    DropSetup m_setup;
    CollisionScene m_original;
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

DropSetup setUpDrop(const Prefab& prefab, const DropSettings& settings)
{
    return SetupBuilder(prefab, settings).build();
}

} // namespace pfb
