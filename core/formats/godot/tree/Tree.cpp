#include "core/formats/godot/tree/Tree.h"

#include "core/model/Hierarchy.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace pfb::godot {

namespace {

/// Without the "3D" that Godot 4 adds.
const std::unordered_map<std::string_view, Nature>& naturesByClass()
{
    using enum Nature;
    static const auto all = [] {
        const std::initializer_list<std::pair<Nature, std::string_view>> classes{
            {Spatial,
             "Spatial Decal ReflectionProbe FogVolume VoxelGI LightmapGI LightmapProbe RootMotionView GIProbe "
             "BakedLightmap Particles CPUParticles RayCast ShapeCast SpringArm Skeleton BoneAttachment Path "
             "PathFollow RemoteTransform VisibilityNotifier VisibilityEnabler Navigation Listener Room Portal "
             "NavigationMeshInstance ImmediateGeometry ProximityGroup RoomManager RoomGroup Occluder ARVROrigin "
             "ARVRController ARVRAnchor OpenXRHand"},
            {Mesh, "MeshInstance SoftBody"},
            {MultiMesh, "MultiMeshInstance"},
            {GridMap, "GridMap"},
            {Csg, "CSGBox CSGSphere CSGCylinder CSGTorus CSGPolygon CSGMesh CSGCombiner"},
            {StaticBody, "StaticBody AnimatableBody"},
            {RigidBody, "RigidBody RigidDynamicBody"},
            {Vehicle, "VehicleBody"},
            {Character, "CharacterBody KinematicBody"},
            {Bone, "PhysicalBone"},
            {Area, "Area"},
            {Shape, "CollisionShape"},
            {Polygon, "CollisionPolygon"},
            {Wheel, "VehicleWheel"},
            {Joint, "PinJoint HingeJoint SliderJoint ConeTwistJoint Generic6DOFJoint"},
            {Marker, "Marker Position"},
            {Light, "DirectionalLight OmniLight SpotLight"},
            {Camera, "Camera ClippedCamera InterpolatedCamera ARVRCamera XRCamera"},
            {Terrain, "Terrain VoxelTerrain VoxelLodTerrain"}};
        std::unordered_map<std::string_view, Nature> natures;
        for (const auto& [nature, names] : classes)
            for (const std::string_view name : wordsOf(names))
                natures[name] = nature;
        return natures;
    }();
    return all;
}

} // namespace

Nature natureOf(std::string_view type)
{
    if (type == "AudioStreamPlayer3D")
        return Nature::Sound;
    const bool saysSo = type.ends_with("3D");
    const auto known = naturesByClass().find(type.substr(0, type.size() - (saysSo ? 2 : 0)));
    if (known != naturesByClass().end())
        return known->second;
    return saysSo && type != "NavigationAgent3D" ? Nature::Spatial : Nature::Plain;
}

Nature Node::nature() const
{
    const Nature own = natureOf(type);
    const bool isPlaced = type.empty() || fields["transform"].numbers().size() == 12;
    return own == Nature::Plain && isPlaced ? Nature::Spatial : own;
}

glm::dmat4 Node::transform() const
{
    const Value& position = fields["position"].isNull() ? fields["translation"] : fields["position"];
    if (position.isNull() && fields["rotation"].isNull() && fields["rotation_degrees"].isNull() &&
        fields["quaternion"].isNull() && fields["scale"].isNull())
        return fields["transform"].transform();

    auto [pose, scale] = decompose(fields["transform"].transform());
    pose.position = position.vector(pose.position);
    if (const std::span<const double> turn = fields["quaternion"].numbers(); turn.size() == 4)
        pose.rotation = glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
    if (!fields["rotation"].isNull() || !fields["rotation_degrees"].isNull()) {
        const glm::dvec3 angles = fields["rotation"].vector(glm::radians(fields["rotation_degrees"].vector({})));
        pose.rotation = glm::angleAxis(angles.y, worldUp) * glm::angleAxis(angles.x, glm::dvec3(1, 0, 0)) *
                        glm::angleAxis(angles.z, glm::dvec3(0, 0, 1));
    }
    return glm::scale(pose.matrix(), fields["scale"].vector(scale));
}

NodeId Tree::addChild(NodeId parent, Node node)
{
    requireObjectCount(size() + 1);
    node.parent = parent;
    if (!empty())
        (*this)[parent].children.push_back(nextId(*this));
    return add(std::move(node));
}

std::optional<NodeId> Tree::find(NodeId from, std::string_view path) const
{
    for (const auto part : path.substr(0, path.find(':')) | std::views::split('/')) {
        const std::string_view name(part);
        const std::vector<NodeId>& children = (*this)[from].children;
        if (name == ".." && from != 0) {
            from = (*this)[from].parent;
        } else if (name.starts_with('%')) {
            const auto unique = std::ranges::find_if(*this, [&](const Node& node) {
                return node.name == name.substr(1) && node["unique_name_in_owner"].flag(false);
            });
            if (unique == end())
                return std::nullopt;
            from = NodeId(unique - begin());
        } else if (name != ".") {
            const auto child = std::ranges::find_if(children, [&](NodeId id) { return (*this)[id].name == name; });
            if (child == children.end())
                return std::nullopt;
            from = *child;
        }
    }
    return path.empty() ? std::nullopt : std::optional(from);
}

} // namespace pfb::godot
