#include "core/formats/plain/DeclaredPhysics.h"

#include "core/formats/plain/Proxies.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb::plain {

namespace {

Solid primitiveOf(RawCollider::Form form, const glm::dvec3& size)
{
    const double radius = std::max(size.x, size.z) / 2;
    switch (form) {
    case RawCollider::Form::Sphere: return Sphere{largest(size) / 2};
    case RawCollider::Form::Capsule: return Capsule{radius, std::max(size.y, 2 * radius)};
    case RawCollider::Form::Cylinder: return Cylinder{radius, size.y};
    default: return Box{size};
    }
}

class PhysicsBuilder {
public:
    PhysicsBuilder(const RawScene& scene, PrefabBuilder& prefab)
        : m_scene(scene), m_prefab(prefab), m_proxies(prefab), m_owners(scene.nodes.size())
    {
    }

    void build()
    {
        for (const RawBody& body : m_scene.bodies)
            addBody(body);
        for (ObjectId id = 0; id < m_owners.size(); ++id)
            if (const auto parent = m_scene.nodes[id].parent; parent && !m_owners[id])
                m_owners[id] = m_owners[*parent];
        // So that a node with both gets a solid body.
        for (const bool isTrigger : {false, true})
            for (const RawCollider& collider : m_scene.colliders)
                if (collider.isTrigger == isTrigger)
                    addCollider(collider);
        for (const RawBody& body : m_scene.bodies)
            if (body.role == RawBody::Role::Dynamic)
                setMass(body);
    }

private:
    void addBody(const RawBody& raw)
    {
        constexpr std::array roles{Role::Static, Role::Dynamic, Role::Sensor};
        Object& object = m_prefab.objects[raw.node];
        const glm::dquat axes = decompose(object.world).pose.rotation;
        Body body{.object = raw.node, .role = roles.at(std::to_underlying(raw.role))};
        if (body.role == Role::Dynamic) {
            body.velocity = axes * raw.velocity;
            body.spin = axes * raw.spin;
            body.gravity = raw.gravityFactor == 1 ? std::nullopt : std::optional(raw.gravityFactor * earthGravity);
        }
        classify(object, body.role == Role::Sensor ? Kind::Field : Kind::Body, roleName(body.role));
        m_owners[raw.node] = m_prefab.bodyFor(std::move(body));
    }

    /// That of the nearest body above it, unless one is a sensor and the other solid. What moves carries its triggers.
    BodyId bodyOf(const RawCollider& collider)
    {
        if (const auto owner = m_owners[collider.node]) {
            const Role role = m_prefab.bodies[*owner].role;
            if (role == Role::Dynamic || (role == Role::Sensor) == collider.isTrigger)
                return *owner;
        }
        return m_prefab.bodyFor({.object = collider.node, .role = collider.isTrigger ? Role::Sensor : Role::Static});
    }

    void addCollider(const RawCollider& collider)
    {
        Object& object = m_prefab.objects[collider.node];
        if (!isFinite(object.world))
            return;
        const BodyId body = bodyOf(collider);
        if (!collider.mesh) {
            const auto [pose, scale] = decompose(object.world);
            const Solid solid = primitiveOf(collider.form, glm::abs(collider.size * scale));
            m_prefab.addShape({collider.node, body, solid, pose, defaultLayer, collider.isTrigger},
                              solidMass(solid, pose, defaultDensity));
        } else if (const Fitted* fitted = m_proxies.fitted(
                       collider.node, m_scene.meshes[*collider.mesh],
                       collider.form == RawCollider::Form::Hull ? Fitting::Hull : Fitting::Triangles)) {
            m_proxies.add(collider.node, *fitted, body, collider.isTrigger);
        } else {
            report(m_prefab.findings, pfb::rules::shapeWithoutSize, collider.node,
                   "The mesh of its shape has no triangles that can be used.", "Give the shape a mesh with faces.");
            return;
        }
        if (collider.friction && !collider.isTrigger)
            m_prefab.bodies[body].friction = *collider.friction;
        const bool isSensor = collider.isTrigger && object.body == body;
        classify(object, isSensor ? Kind::Field : Kind::Shape,
                 isSensor ? roleName(Role::Sensor) : solidName(m_prefab.shapes.back().solid));
    }

    void setMass(const RawBody& raw)
    {
        const Object& object = m_prefab.objects[raw.node];
        const Pose pose = decompose(object.world).pose;
        MassProperties& mass = m_prefab.bodies[*object.body].mass;
        mass = mass.withMass(raw.mass);
        if (raw.centre)
            mass.centre = transformPoint(object.world, *raw.centre);
        if (raw.inertia)
            mass.inertia = MassProperties{raw.mass, {}, *raw.inertia}.moved(pose).inertia;
    }

    static void classify(Object& object, Kind kind, std::string_view type)
    {
        if (object.kind != Kind::Group)
            return;
        object.kind = kind;
        object.type = type;
    }

    const RawScene& m_scene;
    PrefabBuilder& m_prefab;
    Proxies m_proxies;
    std::vector<std::optional<BodyId>> m_owners; ///< For each node, the nearest declared body at or above it.
};

} // namespace

void addDeclaredPhysics(const RawScene& scene, PrefabBuilder& prefab)
{
    if (scene.bodies.empty() && scene.colliders.empty())
        return;
    PhysicsBuilder(scene, prefab).build();
    const auto isFiltered = [](const RawNode& node) {
        return std::ranges::contains(node.properties, std::string_view("Collision filter"), &Property::name);
    };
    if (std::ranges::any_of(scene.nodes, isFiltered))
        prefab.simplifications.emplace_back("Collision filters are not applied: all shapes collide.");
}

} // namespace pfb::plain
