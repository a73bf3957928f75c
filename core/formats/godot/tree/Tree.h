#pragma once

#include "core/formats/godot/files/Value.h"
#include "core/model/Id.h"
#include "core/model/Text.h"

namespace pfb::godot {

/// What a node's class means here. Godot 3's classes are taken for their successors.
enum class Nature {
    Plain, ///< 2D, or with no place at all.
    Spatial,
    Mesh,
    MultiMesh,
    GridMap,
    Csg,
    StaticBody,
    RigidBody,
    Vehicle,
    Character,
    Bone,
    Area,
    Shape,
    Polygon,
    Wheel,
    Joint,
    Marker,
    Sound,
    Light,
    Camera,
    Terrain, ///< From an extension, which makes its collision while the game runs.
};

Nature natureOf(std::string_view type);

/// Whether its direct children's shapes count.
constexpr bool isCollisionObject(Nature nature)
{
    return nature >= Nature::StaticBody && nature <= Nature::Area;
}

using NodeId = Id<struct Node>;
using SharedSource = std::shared_ptr<const Source>;

struct Node {
    std::string name;
    std::string type; ///< Empty if it lies in a scene that was not read.
    Value fields;
    SharedSource source;   ///< Where it was added to the outermost scene that names it so.
    SharedSource declared; ///< Where it got its type. For the root of an instance, that is in the other scene.
    std::int64_t uniqueId = 0;
    bool isFromGodot3 = false;
    bool mayHaveMore = false; ///< It is an instance whose nodes are not all known.

    NodeId parent = 0;
    std::vector<NodeId> children;
    std::optional<NodeId> instance; ///< The innermost that brought it.
    SharedSource scene;             ///< That of which it is an instance.
    std::vector<std::string> overrides;

    const Value& operator[](std::string_view key) const { return fields[key]; }
    Nature nature() const;
    glm::dmat4 transform() const;
};

/// A scene with its instances in place. The first node is the root, and its own parent.
struct Tree : Table<Node> {
    NodeId addChild(NodeId parent, Node node);
    /// By a path such as "../Door:position".
    std::optional<NodeId> find(NodeId from, std::string_view path) const;
};

} // namespace pfb::godot
