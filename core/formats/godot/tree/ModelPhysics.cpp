#include "core/formats/godot/tree/ModelPhysics.h"

#include <algorithm>

namespace pfb::godot {

namespace {

Resource meshShape(bool isHull, const SharedMesh& mesh)
{
    return {.type = isHull ? "ConvexPolygonShape3D" : "ConcavePolygonShape3D", .mesh = mesh};
}

Resource primitiveShape(RawCollider::Form form, const glm::dvec3& size, double radius, double height)
{
    constexpr std::array types{"BoxShape3D", "SphereShape3D", "CapsuleShape3D", "CylinderShape3D"};
    return {types.at(std::to_underlying(form)), Fields{{"size", size}, {"radius", radius}, {"height", height}}};
}

SharedMesh drawnBy(const Node& node)
{
    return node["mesh"].resource() ? node["mesh"].resource()->mesh : nullptr;
}

} // namespace

void setField(Node& node, const std::string& name, Value value)
{
    Fields fields = node.fields.fields();
    if (value.isNull())
        fields.erase(name);
    else
        fields.insert_or_assign(name, std::move(value));
    node.fields = std::move(fields);
}

NodeId ModelPhysics::addNode(NodeId parent, std::string name, std::string_view stem, Fields fields)
{
    const Source& above = *m_tree[parent].declared;
    const auto source = std::make_shared<const Source>(above.file, 0, above.jsonPath + '/' + name);
    return m_tree.addChild(parent, {std::move(name), classFor(stem), std::move(fields), source, source, 0, m_isGodot3});
}

void ModelPhysics::addShape(NodeId body, Resource shape, const glm::dmat4& transform)
{
    shape.isFromGodot3 = m_isGodot3;
    SharedResource own;
    SharedResource& shared = shape.mesh ? m_meshShapes[{shape.type, shape.mesh}] : own;
    if (!shared)
        shared = finished(std::move(shape));
    addNode(body, m_isGodot3 ? "shape0" : "CollisionShape3D", "CollisionShape",
            {{"shape", shared}, {"transform", transform}});
}

void ModelPhysics::makeBody(NodeId id, std::string_view stem, bool keepsMesh)
{
    const Value mesh = m_tree[id]["mesh"];
    m_tree[id].type = classFor(stem);
    setField(m_tree[id], "mesh", {});
    if (!keepsMesh || mesh.isNull())
        return;
    // What hung on the mesh stays with it.
    const std::vector<NodeId> children = std::exchange(m_tree[id].children, {});
    const NodeId drawn = addNode(id, m_tree[id].name, "MeshInstance", {{"mesh", mesh}});
    for (const NodeId child : children)
        m_tree[child].parent = drawn;
    m_tree[drawn].children = children;
}

bool ModelPhysics::applySuffix(NodeId id, const plain::Suffix& suffix)
{
    const std::string_view word = suffix.word->text;
    const SharedMesh mesh = drawnBy(m_tree[id]);
    const bool isUndrawn = suffix.word->shown == plain::Shown::Undrawn;
    if (suffix.word->shown == plain::Shown::Dropped || (isUndrawn && suffix.rest.empty()))
        return false;
    if (!mesh && word != "vehicle" && word != "wheel")
        return true;
    const auto isTaken = [&](NodeId sibling) { return m_tree[sibling].name == suffix.rest; };
    if (!suffix.rest.empty() && std::ranges::none_of(m_tree[m_tree[id].parent].children, isTaken))
        m_tree[id].name = suffix.rest;

    static const std::map<std::string_view, std::string_view> classes{
        {"colonly", "StaticBody"},       {"convcolonly", "StaticBody"},   {"rigid", "RigidBody"},
        {"navmesh", "NavigationRegion"}, {"occonly", "OccluderInstance"}, {"vehicle", "VehicleBody"},
        {"wheel", "VehicleWheel"}};
    if (classes.contains(word))
        makeBody(id, classes.at(word), !isUndrawn);
    if (suffix.fitting)
        addShape(classes.contains(word) ? id
                                        : addNode(id, m_isGodot3 ? "static_collision" : "StaticBody3D", "StaticBody"),
                 meshShape(suffix.fitting == plain::Fitting::Hull, mesh));
    return true;
}

void ModelPhysics::applyOptions(NodeId id, const Value& options)
{
    enum BodyType { StaticChild, Rigid, Area };
    enum ShapeType { Decomposed, Convex, Concave, BoxType, SphereType, CylinderType, CapsuleType };
    const SharedMesh mesh = drawnBy(m_tree[id]);
    if (!mesh || !options["generate/physics"].flag(false))
        return;
    const std::int64_t bodyType = options["physics/body_type"].integer(StaticChild);
    std::int64_t shapeType = options["physics/shape_type"].integer(-1);
    if (shapeType < Decomposed || shapeType > CapsuleType)
        shapeType = bodyType == Rigid ? Decomposed : Concave;
    if (bodyType != StaticChild)
        makeBody(id, bodyType == Rigid ? "RigidBody" : "Area", bodyType == Rigid);
    const NodeId body = bodyType == StaticChild ? addNode(id, "StaticBody3D", "StaticBody") : id;
    setField(m_tree[body], "collision_layer", options["physics/layer"]);
    setField(m_tree[body], "collision_mask", options["physics/mask"]);
    setField(m_tree[body], "physics_material_override", options["physics/physics_material_override"]);
    if (shapeType <= Concave) {
        hasSkippedDecomposition = hasSkippedDecomposition || shapeType == Decomposed;
        // Of one hull and the triangles, take that which is nearer to many hulls for this kind of body.
        return addShape(body,
                        meshShape(shapeType == Convex || (shapeType == Decomposed && bodyType != StaticChild), mesh));
    }
    using enum RawCollider::Form;
    const Node placed{.fields = Fields{{"position", options["primitive/position"]},
                                       {"rotation_degrees", options["primitive/rotation"]}}};
    addShape(body,
             primitiveShape(std::array{Box, Sphere, Cylinder, Capsule}.at(shapeType - BoxType),
                            options["primitive/size"].vector(glm::dvec3(2)), options["primitive/radius"].number(1),
                            options["primitive/height"].number(1)),
             placed.transform());
}

void ModelPhysics::addDeclared(NodeId id, const RawBody& body)
{
    makeBody(id, std::array{"StaticBody", "RigidBody", "Area"}.at(std::to_underlying(body.role)), true);
    if (body.role == RawBody::Role::Dynamic) {
        setField(m_tree[id], "mass", body.mass);
        setField(m_tree[id], "gravity_scale", body.gravityFactor);
    }
}

void ModelPhysics::addDeclared(NodeId id, const RawCollider& collider, const SharedMesh& mesh)
{
    Resource shape = mesh ? meshShape(collider.form == RawCollider::Form::Hull, mesh)
                          : primitiveShape(collider.form, collider.size, collider.size.x / 2, collider.size.y);
    const auto suits = [&](NodeId body) {
        return isCollisionObject(m_tree[body].nature()) &&
               (m_tree[body].nature() == Nature::Area) == collider.isTrigger;
    };
    if (suits(id))
        return addShape(id, std::move(shape));
    if (suits(m_tree[id].parent) && !isCollisionObject(m_tree[id].nature())) {
        makeBody(id, "CollisionShape", true);
        return setField(m_tree[id], "shape", finished(std::move(shape)));
    }
    const std::string_view stem = collider.isTrigger ? "Area" : "StaticBody";
    if (isCollisionObject(m_tree[id].nature()))
        return addShape(addNode(id, classFor(stem), stem), std::move(shape));
    makeBody(id, stem, true);
    addShape(id, std::move(shape));
}

} // namespace pfb::godot
