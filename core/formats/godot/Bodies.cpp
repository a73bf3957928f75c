#include "core/formats/godot/Level.h"

#include <algorithm>

namespace pfb::godot {

namespace {

bool isFrozen(const Node& node)
{
    constexpr int oldStatic = 1;
    constexpr int oldKinematic = 3;
    const std::int64_t mode = node["mode"].integer(0);
    return node["freeze"].flag(false) || mode == oldStatic || mode == oldKinematic;
}

Body bodyFor(Level& level, NodeId id)
{
    const Node& node = level.tree[id];
    const Nature nature = node.nature();
    Body body{
        .object = *level.objects[id], .role = nature == Nature::Area ? Role::Sensor : Role::Static, .friction = 1};
    if (const Resource* material = level.library.resourceOf(node["physics_material_override"], Library::Need::Look))
        body.friction = std::clamp((*material)["friction"].number(1), 0.0, 100.0);
    if (nature == Nature::Character || nature == Nature::Bone) {
        // Only a script or an animation moves it, and it is no part of the level.
        body.role = Role::Dynamic;
        body.gravity = 0;
        body.detectsContacts = body.isCollidable = false;
    } else if ((nature == Nature::RigidBody || nature == Nature::Vehicle) && !isFrozen(node)) {
        body.role = Role::Dynamic;
        body.velocity = node["linear_velocity"].vector({});
        body.spin = node["angular_velocity"].vector({});
        if (const double factor = node["gravity_scale"].number(1); factor != 1)
            body.gravity = factor * glm::length(level.prefab.settings.gravity.value());
    }
    return body;
}

void addShapes(Level& level, NodeId id)
{
    const Node& node = level.tree[id];
    const std::optional<BodyId> body = level.bodyAbove(id);
    Shape shape{*level.objects[id], node["disabled"].flag(false) ? std::nullopt : body};
    if (body)
        shape.layer = level.layers.layerOf(level.tree[node.parent]);
    shape.isTrigger = body && level.prefab.bodies[*body].role == Role::Sensor;
    std::vector<Placed> solids(std::from_range, level.solids.shapeOf(node["shape"]));
    if (node.nature() == Nature::Polygon)
        solids = Solids::polygonOf(node);
    for (const Placed& solid : solids)
        level.addShape(shape, solid, level.objectOf(id).world);
}

void setMass(Level& level, NodeId id)
{
    constexpr double vehicleMass = 40; // kg
    const Node& node = level.tree[id];
    const Object& object = level.objectOf(id);
    Body& body = level.prefab.bodies[*object.body];
    if (body.role != Role::Dynamic || !(body.mass.mass > 0))
        return;
    body.mass = body.mass.withMass(
        std::clamp(node["mass"].number(node.nature() == Nature::Vehicle ? vehicleMass : 1), 1e-3, 1e12));
    if (node["center_of_mass_mode"].integer(0) == 1)
        body.mass.centre = transformPoint(object.world, node["center_of_mass"].vector({}));
}

/// Enemies are characters too.
bool seemsPlayed(const Tree& tree, NodeId id)
{
    const Node& node = tree[id];
    const std::string words = node.name + ' ' + node["groups"].property().text() + ' ' +
                              (node.scene ? node.scene->file.filename().string() : "");
    if (lowerCase(words).contains("player"))
        return true;
    for (std::vector pending{id}; !pending.empty();) {
        const Node& below = tree[pending.back()];
        if (below.nature() == Nature::Camera)
            return true;
        pending.pop_back();
        pending.append_range(below.children);
    }
    return false;
}

void choosePlayers(Level& level)
{
    std::vector<NodeId> characters;
    std::vector<NodeId> players;
    for (const NodeId id : level.order) {
        if (level.tree[id].nature() != Nature::Character ||
            level.prefab.bodies[*level.objectOf(id).body].shapes.empty())
            continue;
        characters.push_back(id);
        if (seemsPlayed(level.tree, id))
            players.push_back(id);
    }
    if (!characters.empty())
        level.prefab.simplifications.emplace_back("Characters move only by script, so they stay where they are.");
    // A character's own scene is no level to walk.
    for (const NodeId id : players.empty() && characters.size() == 1 ? characters : players)
        level.prefab.bodies[*level.objectOf(id).body].isPlayer = id != 0;
}

} // namespace

void addBodies(Level& level)
{
    for (const NodeId id : level.order) {
        const Nature nature = level.tree[id].nature();
        if (isCollisionObject(nature))
            level.prefab.bodyFor(bodyFor(level, id));
        else if (nature == Nature::Shape || nature == Nature::Polygon)
            addShapes(level, id);
    }
    for (const NodeId id : level.order)
        if (level.objectOf(id).body)
            setMass(level, id);
    choosePlayers(level);
    if (std::ranges::contains(level.tree, Nature::Wheel, &Node::nature))
        level.prefab.simplifications.emplace_back(
            "Wheels are rays, which are not simulated: a vehicle rests on its shapes.");
}

} // namespace pfb::godot
