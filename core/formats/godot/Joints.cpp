#include "core/formats/godot/Catalogue.h"
#include "core/formats/godot/Level.h"

namespace pfb::godot {

namespace {

/// Too stiff to swing, so the drop holds it rigid.
constexpr double rigidStiffness = 1e15;

class JointLimits {
public:
    explicit JointLimits(const Node& node) : m_node(node) {}

    void applyTo(Joint& joint) const
    {
        if (m_node.type.starts_with("Pin")) {
            joint.turn = freeRanges;
        } else if (m_node.type.starts_with("Hinge")) {
            const Range range{angle("angular_limit/lower", -90), angle("angular_limit/upper", 90)};
            joint.turn[2] = m_node["angular_limit/enable"].flag(false) ? mirrored(range) : Range::free();
        } else if (m_node.type.starts_with("Slider")) {
            joint.slide[0] = ordered(
                {m_node["linear_limit/lower_distance"].number(-1), m_node["linear_limit/upper_distance"].number(1)});
            joint.turn[0] = mirrored({angle("angular_limit/lower_angle", 0), angle("angular_limit/upper_angle", 0)});
        } else if (m_node.type.starts_with("ConeTwist")) {
            const double swing = angle("swing_span", 45);
            const double twist = angle("twist_span", 180);
            joint.turn = {ordered({-twist, twist}), ordered({-swing, swing}), ordered({-swing, swing})};
        } else {
            for (int axis = 0; axis < 3; ++axis)
                applyAxis(joint, axis);
        }
    }

private:
    /// Godot 3 saves degrees, and Godot 4 radians.
    double angle(std::string_view key, double degrees) const
    {
        return m_node.isFromGodot3 ? glm::radians(m_node[key].number(degrees))
                                   : m_node[key].number(glm::radians(degrees));
    }

    /// A low limit above the high one is none.
    static Range ordered(const Range& range) { return range.low <= range.high ? range : Range::free(); }
    /// Godot counts a joint's angles clockwise.
    static Range mirrored(const Range& range) { return ordered({-range.high, -range.low}); }

    void applyAxis(Joint& joint, int axis) const
    {
        const auto key = [&](std::string_view kind, std::string_view name) {
            return formatted("{}_limit_{}/{}", kind, "xyz"[axis], name);
        };
        joint.slide.at(axis) = m_node[key("linear", "enabled")].flag(true)
                                   ? ordered({m_node[key("linear", "lower_distance")].number(0),
                                              m_node[key("linear", "upper_distance")].number(0)})
                                   : Range::free();
        joint.turn.at(axis) =
            m_node[key("angular", "enabled")].flag(true)
                ? mirrored({angle(key("angular", "lower_angle"), 0), angle(key("angular", "upper_angle"), 0)})
                : Range::free();
    }

    const Node& m_node;
};

void swapEnds(Joint& joint)
{
    std::swap(joint.parent.value(), joint.child);
    for (Ranges* ranges : {&joint.slide, &joint.turn})
        for (Range& range : *ranges)
            range = {-range.high, -range.low};
}

} // namespace

void addJoint(Level& level, NodeId id)
{
    const Node& node = level.tree[id];
    const auto refuse = [&](std::string message) {
        level.report(rules::jointWithoutBodies, id, std::move(message),
                     "Set Node A and Node B to the bodies that it joins.");
    };
    std::vector<BodyId> bodies;
    for (const std::string key : {"node_a", "node_b"}) {
        const std::string_view path = node[key].isNull() ? node["nodes/" + key].text() : node[key].text();
        const std::optional<NodeId> end = level.tree.find(id, path);
        if (end && level.tree[*end].type.empty())
            return;
        if (end && level.objects[*end] && isCollisionObject(level.tree[*end].nature()) &&
            level.tree[*end].nature() != Nature::Area)
            bodies.push_back(*level.objectOf(*end).body);
        else if (!path.empty())
            return refuse(
                formatted("\"{}\" is {}, so it joins nothing.", path, end ? "not a physics body" : "not there"));
    }
    if (bodies.empty() || (bodies.size() == 2 && bodies[0] == bodies[1]))
        return refuse(bodies.empty() ? "It names no body, so it joins nothing."
                                     : "It names one body twice, so it joins nothing.");

    const Pose frame = decompose(level.objectOf(id).world).pose;
    Joint joint{*level.objects[id], bodies.size() == 2 ? std::optional(bodies[0]) : std::nullopt, bodies.back(), frame,
                frame};
    joint.stiffness = rigidStiffness;
    JointLimits(node).applyTo(joint);
    if (joint.parent && node["exclude_nodes_from_collision"].flag(node["collision/exclude_nodes"].flag(true)))
        level.prefab.contacts.ignoredBodies.insert({{bodies[0], bodies[1]}, {bodies[1], bodies[0]}});
    const auto moves = [&](BodyId body) { return level.prefab.bodies[body].role == Role::Dynamic; };
    if (joint.parent && !moves(joint.child))
        swapEnds(joint);
    if (moves(joint.child))
        level.prefab.joints.push_back(joint);
}

} // namespace pfb::godot
