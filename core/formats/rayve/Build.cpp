#include "core/formats/rayve/Build.h"

#include "core/formats/rayve/Shapes.h"
#include "core/model/Hierarchy.h"
#include "core/model/Text.h"

#include <unordered_map>

namespace pfb::rayve {
namespace {

Kind kindOf(Behaviour behaviour)
{
    switch (behaviour) {
    case Behaviour::Marker: return Kind::Marker;
    case Behaviour::Sound: return Kind::Sound;
    case Behaviour::Light: return Kind::Light;
    case Behaviour::Camera: return Kind::Camera;
    default: break;
    }
    if (isShape(behaviour))
        return Kind::Shape;
    return isField(behaviour) ? Kind::Field : Kind::Mesh;
}

Role roleOf(Behaviour behaviour)
{
    switch (behaviour) {
    case Behaviour::Dynamic: return Role::Dynamic;
    case Behaviour::Barrier: return Role::Barrier;
    case Behaviour::Sensor: return Role::Sensor;
    default: return Role::Static;
    }
}

void applyTraits(Object& object, const Traits& traits)
{
    if (traits.rotation) {
        // Turns the object about its own axes and keeps its size along each, so that an uneven scale does not shear.
        const Decomposition parts = decompose(object.world);
        object.world = glm::scale((parts.pose * Pose{glm::dvec3(0), *traits.rotation}).matrix(), parts.scale);
    }
    object.colour = traits.colour;
    object.fieldOfView = traits.camera.fieldOfView;
    object.properties = traits.properties;
    const auto show = [&](const char* name, std::optional<double> value, const char* unit) {
        if (value)
            object.properties.push_back({name, numberText(*value) + unit});
    };
    show("Intensity", traits.light.intensity, "");
    show("Range", traits.light.range, " m");
    show("Cone angle", traits.light.coneAngle, "°");
    show("Field of view", traits.camera.fieldOfView, "°");
    show("Near", traits.camera.nearest, " m");
    show("Far", traits.camera.furthest, " m");
}

class Builder {
public:
    explicit Builder(const Reading& reading) : m_reading(reading), m_scene(reading.scene), m_nodes(reading.nodes) {}

    Prefab build() &&
    {
        m_prefab.objects.reserve(m_nodes.size());
        for (ObjectId id = 0; id < m_nodes.size(); ++id)
            addObject(id);
        for (Body& body : m_prefab.bodies)
            if (const auto mass = m_nodes[body.object].traits.mass)
                body.mass = body.mass.withMass(*mass);
        assignPaths(m_prefab);
        return std::move(m_prefab);
    }

private:
    void addObject(ObjectId id)
    {
        const RawNode& raw = m_scene.nodes[id];
        const TypedNode& node = m_nodes[id];
        Object& object = m_prefab.objects.emplace_back();
        object.node = raw.name;
        object.name = node.name;
        object.type = node.type;
        object.hasCustomType = node.isCustom;
        object.world = m_reading.units.toModel * raw.world;
        object.parent = raw.parent;

        if (raw.parent && m_nodes[*raw.parent].isIgnored()) {
            Object& group = m_prefab.objects[*raw.parent];
            group.ignoredReason = "untyped group";
            object.ignoredParent = raw.parent;
            object.parent = group.parent;
        }
        if (node.isIgnored()) {
            object.kind = Kind::Ignored;
            object.ignoredReason = "no __type in name";
            return;
        }

        object.kind = kindOf(*node.traits.behaviour);
        applyTraits(object, node.traits);
        if (object.kind == Kind::Mesh && raw.mesh)
            addMesh(id);
        else if (object.kind == Kind::Shape && isFinite(object.world))
            addShape(id);
        else if (object.kind == Kind::Light || object.kind == Kind::Camera)
            object.direction = glm::normalize(glm::dmat3(object.world) * raw.forward);
    }

    /// The engine instances by name: the first mesh of a name supplies the geometry for all.
    void addMesh(ObjectId id)
    {
        const ObjectId supplier =
            m_reading.config.instanceByName ? m_firstOfName.try_emplace(m_nodes[id].name, id).first->second : id;
        Object& object = m_prefab.objects[id];
        object.mesh = m_scene.meshes[*m_scene.nodes[supplier].mesh];
        object.materials = m_scene.nodes[supplier].materials;
    }

    void addShape(ObjectId id)
    {
        Object& object = m_prefab.objects[id];
        const ShapeFrame frame = shapeFrame(object.world, m_reading.shapeAxis());
        Shape shape{.object = id,
                    .solid = solidFor(*m_nodes[id].traits.behaviour, frame.size * m_reading.config.shapeSize),
                    .pose = frame.pose};
        object.shape = nextId(m_prefab.shapes);

        // The parent in the file decides, so a group between a mesh and its shape leaves the shape inactive.
        const auto owner = m_scene.nodes[id].parent;
        if (owner && (m_nodes[*owner].is(isMesh) || m_nodes[*owner].is(isField))) {
            shape.body = bodyOf(*owner);
            Body& body = m_prefab.bodies[*shape.body];
            body.shapes.push_back(*object.shape);
            body.mass.add(solidMass(shape.solid, shape.pose, m_nodes[*owner].traits.density.value_or(defaultDensity)));
        }
        m_prefab.shapes.push_back(std::move(shape));
    }

    BodyId bodyOf(ObjectId owner)
    {
        std::optional<BodyId>& body = m_prefab.objects[owner].body;
        if (!body) {
            body = nextId(m_prefab.bodies);
            const Traits& traits = m_nodes[owner].traits;
            m_prefab.bodies.push_back({.object = owner,
                                       .role = roleOf(*traits.behaviour),
                                       .friction = traits.friction.value_or(defaultFriction)});
        }
        return *body;
    }

    const Reading& m_reading;
    const RawScene& m_scene;
    const std::vector<TypedNode>& m_nodes;
    Prefab m_prefab;
    std::unordered_map<std::string_view, ObjectId> m_firstOfName;
};

} // namespace

Prefab buildPrefab(const Reading& reading)
{
    return Builder(reading).build();
}

} // namespace pfb::rayve
