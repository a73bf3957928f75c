#include "core/assets/gltf/Physics.h"

#include "core/assets/gltf/Meshes.h"
#include "core/model/Primitives.h"

#include <glm/gtx/matrix_operation.hpp>

namespace pfb::gltf {

namespace {

constexpr std::string_view bodyExtension = "OMI_physics_body";

/// The points of a capsule or cylinder whose ends differ, for a hull to be laid round.
SharedMesh taperedMesh(bool isCapsule, double height, const glm::dvec2& radii)
{
    std::vector<ProfilePoint> profile;
    for (const int end : {0, 1})
        for (const ProfilePoint& point : isCapsule ? arcProfile(-90, 90) : std::vector<ProfilePoint>{{{0.5, 0}}})
            profile.push_back(
                {point.position * static_cast<float>(2 * radii[end]) + glm::vec2(0, height * (end - 0.5))});
    return sharedMesh(lathe(profile));
}

class PhysicsReader {
public:
    PhysicsReader(RawScene& scene, const Document& document, MeshPool& meshes)
        : m_scene(scene), m_document(document), m_meshes(meshes), m_node(nextId(scene.nodes) - 1)
    {
    }

    void read(const Item& physics)
    {
        const Item collider = physics["collider"];
        const Item trigger = physics["trigger"];
        // Without a shape, these gather the shapes beneath them.
        if (physics["motion"])
            addMotion(physics["motion"]);
        else if ((collider || trigger) && (collider ? collider : trigger)["shape"].number(-1) == -1)
            m_scene.bodies.push_back({m_node, collider ? RawBody::Role::Static : RawBody::Role::Sensor});
        addCollider(collider, false);
        addCollider(trigger, true);
    }

private:
    void addMotion(const Item& motion)
    {
        const std::string_view type = motion["type"].text("dynamic");
        RawBody body{.node = m_node,
                     .role = hasWord("dynamic rigid vehicle", type) ? RawBody::Role::Dynamic : RawBody::Role::Static,
                     .mass = motion["mass"].number(1),
                     .velocity = motion["linearVelocity"].vector(glm::dvec3(0)),
                     .spin = motion["angularVelocity"].vector(glm::dvec3(0)),
                     .gravityFactor = motion["gravityFactor"].number(1)};
        motion["mass"].require(body.mass > 0 || body.role != RawBody::Role::Dynamic, "is not positive");
        if (motion["centerOfMass"])
            body.centre = motion["centerOfMass"].vector(glm::dvec3(0));
        // A zero asks the engine to work it out.
        if (const glm::dvec3 moments = motion["inertiaDiagonal"].vector(glm::dvec3(0)); smallest(moments) > 0) {
            const glm::dmat3 axes = glm::mat3_cast(motion["inertiaOrientation"].rotation());
            body.inertia = axes * glm::diagonal3x3(moments) * glm::transpose(axes);
        }
        m_scene.bodies.push_back(body);
        m_scene.nodes.back().properties.push_back({"Motion", std::string(type)});
    }

    void addCollider(const Item& use, bool isTrigger)
    {
        const Item shape = use["shape"].optionalIn(m_document.root().extension("OMI_physics_shape")["shapes"]);
        if (!shape)
            return;
        RawCollider collider{.node = m_node, .isTrigger = isTrigger};
        setForm(collider, shape);
        if (const Item material = keep("Physics material", use["physicsMaterial"], "physicsMaterials"))
            collider.friction = std::max(material["dynamicFriction"].number(0.6), 0.0);
        keep("Collision filter", use["collisionFilter"], "collisionFilters");
        m_scene.colliders.push_back(collider);
    }

    /// Shows what an index stands for among the node's properties.
    Item keep(const char* name, const Item& index, std::string_view list)
    {
        const Item item = index.optionalIn(m_document.root().extension(bodyExtension)[list]);
        if (item)
            m_scene.nodes.back().properties.push_back({name, propertyValueOf(*item.json())});
        return item;
    }

    void setForm(RawCollider& collider, const Item& shape)
    {
        using enum RawCollider::Form;
        const std::string_view type = shape["type"].text();
        const Item values = shape[type];
        if (type == "box") {
            collider.size = values["size"].vector(glm::dvec3(1));
        } else if (type == "sphere") {
            collider.form = Sphere;
            collider.size = glm::dvec3(2 * values["radius"].number(0.5));
        } else if (type == "capsule" || type == "cylinder") {
            setRoundForm(collider, values, type == "capsule");
        } else {
            shape["type"].require(type == "convex" || type == "trimesh", "is no type of shape");
            collider.form = type == "convex" ? Hull : Triangles;
            const Item meshes = m_document["meshes"];
            collider.mesh = m_meshes.add(readMesh(m_document, {meshes.at(values["mesh"].indexIn(meshes))}));
        }
    }

    /// Godot writes one radius, and a capsule's whole height. The later form has two, and the height between the caps.
    void setRoundForm(RawCollider& collider, const Item& values, bool isCapsule)
    {
        const double radius = values["radius"].number(0.5);
        const glm::dvec2 radii(values["radiusBottom"].number(radius), values["radiusTop"].number(radius));
        const bool lacksCaps = isCapsule && !values["radius"];
        const double height = values["height"].number(lacksCaps ? 1 : 2);
        if (radii.x != radii.y) {
            collider.form = RawCollider::Form::Hull;
            collider.mesh = m_meshes.add(taperedMesh(isCapsule, height, radii));
            return;
        }
        collider.form = isCapsule ? RawCollider::Form::Capsule : RawCollider::Form::Cylinder;
        collider.size = {2 * radii.x, height + (lacksCaps ? 2 * radii.x : 0), 2 * radii.x};
    }

    RawScene& m_scene;
    const Document& m_document;
    MeshPool& m_meshes;
    ObjectId m_node;
};

} // namespace

void addPhysics(RawScene& scene, const Document& document, const Item& node, MeshPool& meshes)
{
    if (const Item physics = node.extension(bodyExtension))
        PhysicsReader(scene, document, meshes).read(physics);
}

} // namespace pfb::gltf
