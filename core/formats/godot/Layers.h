#pragma once

#include "core/formats/godot/files/Workspace.h"
#include "core/formats/godot/tree/Tree.h"
#include "core/model/PrefabBuilder.h"

namespace pfb::godot {

/// The layers that a node is on, and those that it runs into, as bits.
struct Filter {
    explicit Filter(const Node& node)
        : layer(static_cast<std::uint32_t>(node["collision_layer"].integer(1))),
          mask(static_cast<std::uint32_t>(node["collision_mask"].integer(1)))
    {
    }

    std::uint32_t layer;
    std::uint32_t mask;

    auto operator<=>(const Filter&) const = default;
};

/// Gives a prefab one layer for each filter that its nodes have.
class Layers {
public:
    Layers(Workspace& workspace, PrefabBuilder& prefab);

    LayerId layerOf(const Node& node);
    bool stops(const Filter& obstacle, const Filter& mover) const;
    /// "World, 3"
    std::string namesOf(std::uint32_t bits) const;

    /// Writes the contact filter. Probes run into what the player does; without one, into all that is on any layer.
    void finish(const std::optional<Filter>& player);

private:
    PrefabBuilder& m_prefab;
    Value m_names;
    bool m_isGodot3;
    std::map<Filter, LayerId> m_layers;
};

} // namespace pfb::godot
