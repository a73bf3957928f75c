#include "core/formats/godot/Layers.h"

#include "core/model/Text.h"

namespace pfb::godot {

Layers::Layers(Workspace& workspace, PrefabBuilder& prefab)
    : m_prefab(prefab), m_names(workspace.settings().value_or(Value())["layer_names"]),
      m_isGodot3(workspace.isGodot3(false))
{
}

std::string Layers::namesOf(std::uint32_t bits) const
{
    std::vector<std::string> names;
    for (int number = 1; bits != 0; ++number, bits >>= 1) {
        if ((bits & 1) == 0)
            continue;
        const std::string_view name = m_names[formatted("3d_physics/layer_{}", number)].text();
        names.push_back(name.empty() ? std::to_string(number) : formatted("{} {}", number, name));
    }
    return names.empty() ? "none" : joined(names);
}

LayerId Layers::layerOf(const Node& node)
{
    constexpr std::size_t mostFilters = 1000;
    const auto [entry, isNew] = m_layers.try_emplace(Filter(node));
    if (m_layers.size() > mostFilters)
        throw std::length_error(
            formatted("it has more than the limit of {} pairs of layer and mask", integerText(mostFilters)));
    const auto& [layer, mask] = entry->first;
    if (isNew)
        entry->second = m_prefab.layerNamed(mask == layer ? namesOf(layer)
                                                          : formatted("{} (mask {})", namesOf(layer), namesOf(mask)));
    return entry->second;
}

bool Layers::stops(const Filter& obstacle, const Filter& mover) const
{
    return (obstacle.layer & mover.mask) != 0 || (m_isGodot3 && (obstacle.mask & mover.layer) != 0);
}

void Layers::finish(const std::optional<Filter>& player)
{
    Pairs<Layer>& ignored = m_prefab.contacts.ignoredLayers;
    for (const auto& [obstacle, other] : m_layers) {
        for (const auto& [mover, own] : m_layers)
            if (!stops(obstacle, mover))
                ignored.insert({own, other});
        if (player ? !stops(obstacle, *player) : obstacle.layer == 0)
            ignored.insert({{defaultLayer, other}, {other, defaultLayer}});
    }
}

} // namespace pfb::godot
