#include "core/formats/godot/Level.h"
#include "core/model/Hierarchy.h"

#include <algorithm>
#include <ranges>

namespace pfb::godot {

namespace {

Kind kindOf(Nature nature)
{
    switch (nature) {
    case Nature::Mesh:
    case Nature::Csg: return Kind::Mesh;
    case Nature::Area: return Kind::Field;
    case Nature::Shape:
    case Nature::Polygon: return Kind::Shape;
    case Nature::Joint: return Kind::Joint;
    case Nature::Marker: return Kind::Marker;
    case Nature::Sound: return Kind::Sound;
    case Nature::Light: return Kind::Light;
    case Nature::Camera: return Kind::Camera;
    default: return isCollisionObject(nature) ? Kind::Body : Kind::Group;
    }
}

/// Whether the prefab holds the same in a transform, mesh, material, shape or body.
bool isRepeated(std::string_view name, Nature nature)
{
    if (nature == Nature::Plain)
        return false;
    if (hasWord("transform position translation rotation rotation_degrees quaternion scale", name))
        return true;
    switch (nature) {
    case Nature::Mesh:
        return name == "mesh" || name == "material_override" || name.starts_with("surface_material_override/") ||
               name.starts_with("material/");
    case Nature::Shape: return name == "shape";
    case Nature::GridMap: return name == "data" || name == "mesh_library";
    case Nature::MultiMesh: return name == "multimesh";
    default: return false;
    }
}

class NodeAdder {
public:
    explicit NodeAdder(Level& level) : m_level(level), m_tree(level.tree) {}

    void add(NodeId id)
    {
        const Node& node = m_tree[id];
        const Nature nature = node.nature();
        Object object{.node = node.name,
                      .name = node.name,
                      .type = node.type.empty() ? "not read" : node.type,
                      .kind = kindOf(nature),
                      .isSpatial = nature != Nature::Plain,
                      .parent = id == 0 ? std::nullopt : m_level.objects[node.parent],
                      .source = *node.source,
                      .origin = originOf(id),
                      .properties = propertiesOf(node, nature)};
        place(object, node);
        const glm::dvec3 forward = -glm::normalize(glm::dvec3(object.world[2]));
        if (nature == Nature::Mesh) {
            Drawn drawn = m_level.looks.meshOf(node["mesh"], node);
            object.mesh = std::move(drawn.mesh);
            object.materials = std::move(drawn.materials);
        }
        object.isSocket = nature == Nature::Marker && isAttachment(id);
        if (nature == Nature::Light)
            object.light = {forward};
        if (nature == Nature::Camera)
            object.camera = {forward, node["fov"].number(node.isFromGodot3 ? 70 : 75)};
        m_level.objects[id] = m_level.prefab.addObject(std::move(object));
        m_level.order.push_back(id);
    }

private:
    /// Godot has one class for places to spawn at, and for muzzles, pivots and seats.
    bool isAttachment(NodeId id) const
    {
        const Node& marker = m_tree[id];
        if (const std::string name = lowerCase(marker.name); name.contains("spawn") || name.contains("start"))
            return false;
        return !marker.children.empty() || marker.instance || m_tree.front().nature() > Nature::Spatial ||
               m_tree[marker.parent].nature() > Nature::Spatial;
    }

    /// Beneath a node that is not 3D, a node starts again from the world.
    void place(Object& object, const Node& node) const
    {
        const Object* parent = object.parent ? &m_level.prefab.objects[*object.parent] : nullptr;
        if (!object.isSpatial) {
            object.world = parent ? parent->world : object.world;
            return;
        }
        const bool follows = parent && parent->isSpatial && !node["top_level"].flag(false);
        object.world = follows ? parent->world * node.transform() : node.transform();
    }

    Origin originOf(NodeId id) const
    {
        const Node& node = m_tree[id];
        Origin origin{".", node.instance ? m_level.objects[*node.instance] : std::nullopt, node.overrides};
        if (node.scene)
            origin.prefab = node.scene->file;
        // A unique id outlasts a rename or a move within its scene.
        if (id != 0 && node.uniqueId != 0)
            origin.id = formatted("{}#{}", m_level.objectOf(node.instance.value_or(0)).origin.id, node.uniqueId);
        else if (id != 0)
            origin.id = formatted("{}/{}", m_level.objectOf(node.parent).origin.id, node.name);
        // Keeps a deep tree's ids short.
        origin.id = formatted("{:x}", std::hash<std::string>()(origin.id));
        return origin;
    }

    const Properties& propertiesOf(const Node& node, Nature nature)
    {
        const auto [entry, isNew] = m_properties.try_emplace({&node.fields.fields(), node.scene.get()});
        if (!isNew)
            return entry->second;
        if (node.scene)
            entry->second.push_back({"Instance of", m_level.library.workspace().resourcePath(node.scene->file)});
        for (const auto& [name, value] : node.fields.fields()) {
            const bool isForEditor =
                name.starts_with("metadata/_edit") || name == "editor/display_folded" || name == "__meta__";
            const bool isUndrawn = name == "mesh" && nature == Nature::Mesh && !m_level.looks.meshOf(value).mesh;
            const Property::Use use =
                isRepeated(name, nature) && !isUndrawn ? Property::Use::Repeated : Property::Use::Engine;
            if (name != "transform" || nature == Nature::Plain)
                entry->second.push_back({name, valueOf(value), isForEditor ? Property::Use::Export : use});
        }
        return entry->second;
    }

    PropertyValue valueOf(const Value& value)
    {
        if (!value.resource())
            return value.property();
        const auto [entry, isNew] = m_resources.try_emplace(value.resource());
        return isNew ? entry->second = value.property() : entry->second;
    }

    Level& m_level;
    const Tree& m_tree;
    std::map<std::pair<const Fields*, const Source*>, Properties> m_properties; ///< Instances share their fields.
    std::map<const Resource*, PropertyValue> m_resources;
};

/// What is hidden is not drawn, but it still collides.
void hideInvisible(Level& level)
{
    std::vector<bool> isHidden(level.prefab.objects.size());
    for (const NodeId id : level.order)
        isHidden[*level.objects[id]] = level.objectOf(id).isSpatial && !level.tree[id]["visible"].flag(true);
    for (ObjectId id = 0; id < isHidden.size(); ++id) {
        Object& object = level.prefab.objects[id];
        isHidden[id] = isHidden[id] || (object.isSpatial && object.parent && isHidden[*object.parent]);
        if (isHidden[id] && object.mesh && object.hasShapes()) {
            object.mesh = nullptr;
            object.materials.clear();
        }
        object.isActive = !isHidden[id] || !object.mesh;
    }
}

} // namespace

std::optional<BodyId> Level::bodyAbove(NodeId node)
{
    return node != 0 && isCollisionObject(tree[tree[node].parent].nature()) ? objectOf(tree[node].parent).body
                                                                            : std::nullopt;
}

void Level::addShape(Shape shape, const Placed& placed, const glm::dmat4& matrix)
{
    Placed inWorld = solids.transformed(placed, matrix);
    const bool moves = shape.body && prefab.bodies[*shape.body].role == Role::Dynamic;
    const MassProperties mass = moves ? solidMass(inWorld.solid, inWorld.pose, defaultDensity) : MassProperties();
    shape.solid = std::move(inWorld.solid);
    shape.pose = inWorld.pose;
    prefab.addShape(std::move(shape), mass.mass > 0 ? mass : MassProperties());
}

ObjectId Level::addPart(NodeId node, const std::string& name, std::string type, const glm::dmat4& world,
                        const Drawn& drawn)
{
    requireObjectCount(prefab.objects.size() + 1);
    const Object& whole = objectOf(node);
    return prefab.addObject({.node = name,
                             .name = name,
                             .type = std::move(type),
                             .kind = drawn.mesh ? Kind::Mesh : Kind::Shape,
                             .parent = objects[node],
                             .world = world,
                             .mesh = drawn.mesh,
                             .materials = drawn.materials,
                             .source = whole.source,
                             .origin = {whole.origin.id + name, whole.origin.instance}});
}

Finding& Level::report(const Rule& rule, NodeId node, std::string message, std::string fix)
{
    Finding& finding = pfb::report(prefab.findings, rule, objects[node], std::move(message), std::move(fix));
    finding.source = *tree[node].declared;
    return finding;
}

void addNodes(Level& level)
{
    NodeAdder adder(level);
    level.prefab.objects.reserve(level.tree.size());
    for (std::vector<NodeId> pending{0}; !pending.empty();) {
        const NodeId id = pending.back();
        pending.pop_back();
        adder.add(id);
        pending.append_range(level.tree[id].children | std::views::reverse);
    }
    addBodies(level);
    for (const NodeId id : level.order) {
        const Nature nature = level.tree[id].nature();
        if (nature == Nature::GridMap)
            addGridMap(level, id);
        else if (nature == Nature::MultiMesh)
            addMultiMesh(level, id);
        else if (nature == Nature::Joint)
            addJoint(level, id);
        else if (nature == Nature::Csg && (id == 0 || level.tree[level.tree[id].parent].nature() != Nature::Csg))
            addCsg(level, id);
    }
    hideInvisible(level);
}

} // namespace pfb::godot
