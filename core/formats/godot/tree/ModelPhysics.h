#pragma once

#include "core/formats/godot/tree/Tree.h"
#include "core/formats/plain/GodotSuffix.h"

namespace pfb::godot {

/// Adds the bodies and shapes that Godot's importer gives the nodes of a model.
class ModelPhysics {
public:
    ModelPhysics(Tree& tree, bool isGodot3) : m_tree(tree), m_isGodot3(isGodot3) {}

    /// Such as -col. Returns false if the node is dropped.
    bool applySuffix(NodeId id, const plain::Suffix& suffix);
    /// Those of the node in the .import file.
    void applyOptions(NodeId id, const Value& options);
    void addDeclared(NodeId id, const RawBody& body);
    void addDeclared(NodeId id, const RawCollider& collider, const SharedMesh& mesh);

    /// Whether a concave mesh was to be cut into hulls, which is not done here.
    bool hasSkippedDecomposition = false;

private:
    std::string classFor(std::string_view stem) const { return std::string(stem) + (m_isGodot3 ? "" : "3D"); }
    NodeId addNode(NodeId parent, std::string name, std::string_view stem, Fields fields = {});
    void addShape(NodeId body, Resource shape, const glm::dmat4& transform = glm::dmat4(1));
    /// The node becomes a body, with its mesh as a child or else dropped.
    void makeBody(NodeId id, std::string_view stem, bool keepsMesh);

    Tree& m_tree;
    bool m_isGodot3;
    std::map<std::pair<std::string, SharedMesh>, SharedResource> m_meshShapes;
};

void setField(Node& node, const std::string& name, Value value);

} // namespace pfb::godot
