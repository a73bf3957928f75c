#pragma once

#include "core/model/Id.h"
#include "core/model/Material.h"
#include "core/model/Mesh.h"

#include <optional>
#include <string>
#include <vector>

namespace pfb {

/// What a node is in the modelling tool, whatever its name claims.
enum class NodeKind { Null, Mesh, Light, Camera };

/// The program that exported a file.
enum class Tool { Unknown, Blender, Maya, Max };

struct RawNode {
    std::string name;
    NodeKind kind = NodeKind::Null;
    std::optional<ObjectId> parent;
    glm::dmat4 world{1};               ///< In the file's own units and axes.
    std::optional<std::uint32_t> mesh; ///< Index into RawScene::meshes.
    std::string meshName;              ///< That of the mesh data, which need not be the node's.
    std::uint32_t meshData = 0;        ///< Equal for nodes that the file gives one mesh, and not only equal ones.
    std::vector<MaterialId> materials; ///< Indices into RawScene::materials, one for each part of the mesh.
    glm::dvec3 forward{0, 0, -1};      ///< Where a light or camera points, in the node's frame.
    Properties properties;             ///< The user's own, and a light's or camera's values.
    glm::dvec3 pivot{0};               ///< What it turns about in the modelling tool, in its own frame.
    bool isLodGroup = false;           ///< Its children are levels of detail, the finest first.
    std::uint32_t indexInFile = 0;     ///< This and the next two are known only of glTF.
    bool isJoint = false;
    std::optional<ObjectId> skin; ///< One of the joints that move its mesh.
};

/// A node that the file itself makes a body. Vectors are in its frame.
struct RawBody {
    enum class Role { Static, Dynamic, Sensor };

    ObjectId node = 0;
    Role role = Role::Static;
    double mass = 1; ///< kg
    std::optional<glm::dvec3> centre;
    std::optional<glm::dmat3> inertia;
    glm::dvec3 velocity{0};
    glm::dvec3 spin{0};
    double gravityFactor = 1;
};

/// A shape that the file itself gives a node.
struct RawCollider {
    enum class Form { Box, Sphere, Capsule, Cylinder, Hull, Triangles };

    ObjectId node = 0;
    Form form = Form::Box;
    glm::dvec3 size{1};                ///< Of one of the first four, from end to end.
    std::optional<std::uint32_t> mesh; ///< Of the others; an index into RawScene::meshes.
    bool isTrigger = false;
    std::optional<double> friction;
};

struct RawTexture {
    std::string role;
    std::string reference; ///< The path as the artist's machine had it; empty if there is no texture.
    SharedTexture embedded;
};

struct RawMaterial {
    Material material; ///< Without its textures.
    RawTexture baseColour;
    std::vector<RawTexture> maps;    ///< All others.
    bool colourTintsTexture = false; ///< As in glTF; elsewhere a texture replaces the colour.
};

struct RawHeader {
    glm::dmat3 toYUp{1};      ///< From the file's axes to right-handed, +Y up.
    double metresPerUnit = 1; ///< As the file claims.
    int toolUpAxis = 1;       ///< The axis (0, 1 or 2) that pointed up in the modelling tool.
    Tool tool = Tool::Unknown;
    std::string exporter;
    bool needsDraco = false;
    std::string sceneName;
    bool hasAnimations = false;
};

/// A model file before any naming convention gives it meaning. Flat, so that it can be stored or sent as it is.
struct RawScene {
    RawHeader header;
    std::vector<RawNode> nodes;     ///< Parents first, in file order.
    std::vector<SharedMesh> meshes; ///< No two have the same content.
    std::vector<RawMaterial> materials;
    Properties properties;
    std::vector<RawBody> bodies; ///< In the order of their nodes.
    std::vector<RawCollider> colliders;
};

} // namespace pfb
