#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/Level.h"

#include <algorithm>

namespace pfb::godot {

namespace {

bool isShapeNode(const Node& node)
{
    return node.nature() == Nature::Shape || node.nature() == Nature::Polygon;
}

/// Scripts often fill in what is left empty.
bool isScripted(const Tree& tree, NodeId id)
{
    return !tree[id]["script"].isNull() || !tree[tree[id].parent]["script"].isNull();
}

std::string scaleText(const glm::dmat4& matrix)
{
    return pointText(glm::abs(decompose(matrix).scale));
}

/// The line that sets a transform is where to mend it.
void reportScale(Level& level, NodeId id, std::string message, std::string fix)
{
    Finding& finding = level.report(rules::shapeStretched, id, std::move(message), std::move(fix));
    if (std::ranges::contains(level.tree[id].overrides, std::string_view("transform")))
        finding.source = *level.tree[id].source;
}

class PhysicsChecker {
public:
    explicit PhysicsChecker(Level& level) : m_level(level), m_tree(level.tree)
    {
        for (const NodeId id : level.order)
            if (const std::optional<BodyId> body = level.objectOf(id).body;
                body && level.prefab.bodies[*body].role == Role::Static && !level.prefab.bodies[*body].shapes.empty())
                m_levelFilters.emplace(m_tree[id]);
    }

    void check(NodeId id)
    {
        const Node& node = m_tree[id];
        const bool hasKnownParent = id != 0 && !m_tree[node.parent].type.empty();
        if (isShapeNode(node))
            checkShape(id, hasKnownParent);
        else if (isCollisionObject(node.nature()))
            checkBody(id);
        else if (node.nature() == Nature::Wheel && hasKnownParent && m_tree[node.parent].nature() != Nature::Vehicle)
            m_level.report(rules::wheelWithoutVehicle, id, "Its parent is no VehicleBody3D, so it carries nothing.",
                           "Make it a direct child of the vehicle.");
        else if (node.nature() == Nature::Terrain)
            m_level.report(pfb::rules::notRead, id,
                           "An extension makes this terrain while the game runs, so it is left out.",
                           "To test it here, bake it into a mesh with collision.");
    }

private:
    bool hasBodyAbove(NodeId id) const
    {
        while (id != 0 && !isCollisionObject(m_tree[id].nature()))
            id = m_tree[id].parent;
        return isCollisionObject(m_tree[id].nature());
    }

    void checkShape(NodeId id, bool hasKnownParent)
    {
        const Node& node = m_tree[id];
        const Object& object = m_level.objectOf(id);
        const Nature above = m_tree[node.parent].nature();
        if (hasKnownParent && !isCollisionObject(above)) {
            m_level
                .report(rules::shapeWithoutBody, id,
                        formatted("Its parent is a {}, not a body or an area, so it collides with nothing.",
                                  m_tree[node.parent].type),
                        "Make it a direct child of the body.")
                .severity = hasBodyAbove(id) && !node["disabled"].flag(false) ? Severity::Error : Severity::Warning;
            return;
        }
        if (!object.hasShapes() && !node["shape"].link())
            m_level
                .report(rules::shapeEmpty, id, "It has no shape, or one without points.",
                        "Give it a shape, or remove it.")
                .severity = isScripted(m_tree, id) ? Severity::Note : Severity::Warning;
        const std::optional<Placed>& own = m_level.solids.shapeOf(node["shape"]);
        if (!own || node["disabled"].flag(false) || !hasKnownParent)
            return;
        const bool moves =
            above == Nature::Character || m_level.prefab.bodies[*m_level.bodyAbove(id)].role == Role::Dynamic;
        if (moves && !hasVolume(own->solid))
            m_level.report(rules::concaveOnMover, id,
                           formatted("It gives a {} {}, which the physics handles only on what is fixed.",
                                     m_tree[node.parent].type,
                                     isTriangles(own->solid) ? "triangles" : "a world boundary"),
                           "Use convex shapes.");
        checkStretch(id, own->solid);
    }

    /// Boxes and meshes can be stretched along their own axes. Round shapes, and any at an angle, cannot.
    void checkStretch(NodeId id, const Solid& own)
    {
        const Object& object = m_level.objectOf(id);
        const Solid& placed = m_level.prefab.shapes[object.shapes.front()].solid;
        const bool isDeformed = placed.index() != own.index();
        if (isUniform(object.world) && !isDeformed)
            return;
        NodeId cause = id;
        while (cause != 0 && isUniform(m_tree[cause].transform()))
            cause = m_tree[cause].parent;
        if (!m_stretched.insert({cause, isDeformed}).second)
            return;
        reportScale(m_level, cause,
                    formatted("Its scale of {} {} {}.", scaleText(m_tree[cause].transform()),
                              isDeformed ? "deforms" : "stretches",
                              cause == id ? "its shape" : formatted("the shape of {}", m_tree[id].name)) +
                        (isDeformed ? " The physics cannot do that, and may use another size than is shown." : ""),
                    "Keep the scale uniform, and set the size of the shape itself.");
        m_level.prefab.findings.back().severity = isDeformed ? Severity::Warning : Severity::Note;
    }

    void checkBody(NodeId id)
    {
        const Node& node = m_tree[id];
        const Body& body = m_level.prefab.bodies[*m_level.objectOf(id).body];
        const auto mayBeShape = [&](NodeId child) { return isShapeNode(m_tree[child]) || m_tree[child].type.empty(); };
        if (node.nature() != Nature::Bone && std::ranges::none_of(node.children, mayBeShape))
            m_level
                .report(rules::shapeEmpty, id, "It has no shape as a direct child, so it collides with nothing.",
                        "Add a CollisionShape3D to it.")
                .severity = id == 0 || !node["script"].isNull() ? Severity::Note : Severity::Warning;
        if (body.role != Role::Dynamic || body.shapes.empty() || node.nature() == Nature::Bone)
            return;
        constexpr double slack = 0.05;
        if (node.nature() != Nature::Character &&
            largest(glm::abs(glm::abs(decompose(node.transform()).scale) - 1.0)) > slack)
            reportScale(
                m_level, id,
                formatted("It has a scale of {}. Physics resets a rigid body's scale, so in the game it has another "
                          "size than here.",
                          scaleText(node.transform())),
                "Scale its meshes and size its shapes instead.");
        const Filter own(node);
        const auto stops = [&](const Filter& obstacle) { return m_level.layers.stops(obstacle, own); };
        const bool falls = node.nature() == Nature::Character ? body.isPlayer : body.gravity != 0;
        if (falls && !m_levelFilters.empty() && std::ranges::none_of(m_levelFilters, stops))
            m_level.report(rules::maskUnmet, id,
                           formatted("Its mask ({}) meets none of the level's layers, so it falls through everything.",
                                     m_level.layers.namesOf(own.mask)),
                           "Add the floor's layer to its collision mask.");
    }

    Level& m_level;
    const Tree& m_tree;
    std::set<Filter> m_levelFilters;
    std::set<std::pair<NodeId, bool>> m_stretched;
};

} // namespace

void checkPhysics(Level& level)
{
    PhysicsChecker checker(level);
    for (const NodeId id : level.order)
        checker.check(id);
}

} // namespace pfb::godot
