#pragma once

#include "core/formats/godot/Layers.h"
#include "core/formats/godot/Looks.h"
#include "core/formats/godot/Solids.h"

namespace pfb::godot {

/// A tree of nodes on its way to being a prefab.
struct Level {
    Level(const Tree& nodes, Library& files, PrefabBuilder& builder)
        : tree(nodes), library(files), prefab(builder), looks(files, builder), solids(files),
          layers(files.workspace(), builder), objects(nodes.size())
    {
    }

    const Tree& tree;
    Library& library;
    PrefabBuilder& prefab;
    Looks looks;
    Solids solids;
    Layers layers;
    std::vector<NodeId> order;                    ///< Depth first, without those that an import has dropped.
    std::vector<std::optional<ObjectId>> objects; ///< For each node.

    /// Adding an object makes it stale.
    Object& objectOf(NodeId node) { return prefab.objects[objects[node].value()]; }
    /// The body that a node's shapes belong to, if its parent is one.
    std::optional<BodyId> bodyAbove(NodeId node);
    /// `matrix` leads from the frame of the solid to the world.
    void addShape(Shape shape, const Placed& placed, const glm::dmat4& matrix);
    /// A part of a node that Godot's tree does not show, such as a cell.
    ObjectId addPart(NodeId node, const std::string& name, std::string type, const glm::dmat4& world,
                     const Drawn& drawn);
    /// On a node, in the scene that declares it.
    Finding& report(const Rule& rule, NodeId node, std::string message, std::string fix);
};

void addNodes(Level& level);
// Each of these adds to the objects that are there.
void addBodies(Level& level);
void addGridMap(Level& level, NodeId id);
void addMultiMesh(Level& level, NodeId id);
/// For the root of a CSG tree.
void addCsg(Level& level, NodeId id);
void addJoint(Level& level, NodeId id);
/// The editor's warnings about physics, and some that it lacks.
void checkPhysics(Level& level);
/// Says where scripts, which are not run, may build collision.
void noteScripts(Level& level);

} // namespace pfb::godot
