#include "core/formats/rayve/Build.h"

#include "core/formats/ModelFile.h"
#include "core/formats/rayve/Shapes.h"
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
    object.properties.append_range(traits.properties);
    const auto show = [&](const char* name, std::optional<double> value, const char* unit) {
        if (value)
            object.properties.push_back({name, *value, Property::Use::Engine, unit});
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

    PrefabBuilder build() &&
    {
        m_prefab.objects.reserve(m_nodes.size());
        for (ObjectId id = 0; id < m_nodes.size(); ++id)
            addObject(id);
        for (Body& body : m_prefab.bodies)
            if (const auto mass = m_nodes[body.object].traits.mass)
                body.mass = body.mass.withMass(*mass);
        hideLowerDetail(m_scene, m_prefab);
        return std::move(m_prefab);
    }

private:
    void addObject(ObjectId id)
    {
        const RawNode& raw = m_scene.nodes[id];
        const TypedNode& node = m_nodes[id];
        m_prefab.addObject({.node = raw.name,
                            .name = node.name,
                            .type = node.type,
                            .hasCustomType = node.isCustom,
                            .isSocket = node.type == "socket",
                            .parent = raw.parent,
                            .world = m_reading.units.toModel * raw.world,
                            .properties = propertiesOf(raw, m_reading.units.toModel * raw.world)});
        Object& object = m_prefab.objects[id];
        if (object.ignoredParent)
            m_prefab.objects[*object.ignoredParent].ignoredReason = "untyped group";
        if (node.isIgnored())
            return m_prefab.ignore(id, "no __type in name");

        object.kind = kindOf(*node.traits.behaviour);
        applyTraits(object, node.traits);
        if (object.kind == Kind::Mesh && raw.mesh)
            addMesh(id);
        else if (object.kind == Kind::Shape && isFinite(object.world))
            addShape(id);
        addLightOrCamera(object, raw);
        if (object.camera)
            object.camera->fieldOfView = node.traits.camera.fieldOfView;
    }

    /// The engine instances by name: the first mesh of a name supplies the geometry for all.
    void addMesh(ObjectId id)
    {
        const ObjectId supplier =
            m_reading.options.instanceByName ? m_firstOfName.try_emplace(m_nodes[id].name, id).first->second : id;
        Object& object = m_prefab.objects[id];
        object.mesh = m_scene.meshes[*m_scene.nodes[supplier].mesh];
        object.materials = m_scene.nodes[supplier].materials;
    }

    void addShape(ObjectId id)
    {
        Object& object = m_prefab.objects[id];
        const ShapeFrame frame = shapeFrame(object.world, m_reading.shapeAxis());
        Shape shape{.object = id,
                    .solid = solidFor(*m_nodes[id].traits.behaviour, frame.size * m_reading.options.shapeSize),
                    .pose = frame.pose};
        // The parent in the file decides, so a group between a mesh and its shape leaves the shape inactive.
        const auto owner = m_scene.nodes[id].parent;
        if (!owner || !(m_nodes[*owner].is(isMesh) || m_nodes[*owner].is(isField))) {
            m_prefab.addShape(shape);
            return;
        }
        const Traits& traits = m_nodes[*owner].traits;
        shape.body = m_prefab.bodyFor({.object = *owner,
                                       .role = roleOf(*traits.behaviour),
                                       .friction = traits.friction.value_or(defaultFriction)});
        m_prefab.addShape(shape, solidMass(shape.solid, shape.pose, traits.density.value_or(defaultDensity)));
    }

    const Reading& m_reading;
    const RawScene& m_scene;
    const std::vector<TypedNode>& m_nodes;
    PrefabBuilder m_prefab;
    std::unordered_map<std::string_view, ObjectId> m_firstOfName;
};

} // namespace

PrefabBuilder buildPrefab(const Reading& reading)
{
    return Builder(reading).build();
}

} // namespace pfb::rayve
