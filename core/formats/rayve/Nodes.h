#pragma once

#include "core/assets/RawScene.h"
#include "core/formats/rayve/Names.h"

namespace pfb::rayve {

/// What the engine makes of one node of the file. Node i of the raw scene is also object i of the prefab.
struct TypedNode {
    std::string name;
    std::string type;   ///< Without its number. Empty for a node that the engine ignores.
    std::string number; ///< What the modelling tool added to a repeated name, such as ".001".
    bool isCustom = false;
    bool isKnown = false; ///< A default type, or one that the project declares or handles.
    Traits traits;

    bool isIgnored() const { return type.empty(); }
    bool is(bool (*test)(Behaviour)) const { return traits.behaviour && test(*traits.behaviour); }
};

/// Reads each node's name. Custom types are left without traits.
std::vector<TypedNode> readNames(const RawScene& scene, const TypeTable& types);

/// Gives each custom node that has no behaviour the one that its kind of node suggests.
void inferBehaviours(const RawScene& scene, std::vector<TypedNode>& nodes);

} // namespace pfb::rayve
