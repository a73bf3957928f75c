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
    std::vector<MaterialId> materials; ///< Indices into RawScene::materials, one for each part of the mesh.
    glm::dvec3 forward{0, 0, -1};      ///< Where a light or camera points, in the node's frame.
    Properties properties;             ///< The user's own, and a light's or camera's values.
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
};

/// A model file before any naming convention gives it meaning. Flat, so that it can be stored or sent as it is.
struct RawScene {
    RawHeader header;
    std::vector<RawNode> nodes;     ///< Parents first, in file order.
    std::vector<SharedMesh> meshes; ///< No two have the same content.
    std::vector<RawMaterial> materials;
    Properties properties;
};

} // namespace pfb
