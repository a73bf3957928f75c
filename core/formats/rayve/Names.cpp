#include "core/formats/rayve/Names.h"

#include "core/formats/rayve/Options.h"
#include "core/model/Text.h"

#include <algorithm>

namespace pfb::rayve {

std::optional<SplitName> splitName(std::string_view node)
{
    const std::size_t at = node.rfind("__");
    if (at == std::string_view::npos || at == 0 || at + 2 == node.size())
        return std::nullopt;
    return SplitName{std::string(node.substr(0, at)), std::string(node.substr(at + 2))};
}

TypeTable::TypeTable(const Config& config)
    : m_matchesCase(Options(config).typesMatchCase), m_isDeclared(!config.types.empty() || !config.typeNames.empty())
{
    for (const NamedBehaviour& type : defaultTypes)
        if (!config.typeNames.contains(std::string(type.name)))
            m_defaults[key(type.name)] = type.behaviour;
    for (const auto& [usual, names] : config.typeNames)
        for (const std::string& name : names)
            m_defaults[key(name)] = std::ranges::find(defaultTypes, usual, &NamedBehaviour::name)->behaviour;
    for (const auto& type : m_defaults)
        m_known.insert(type.first);
    for (const auto& [type, traits] : config.types) {
        m_traits[key(type)] = traits;
        m_known.insert(key(type));
    }
}

void TypeTable::declare(std::string_view type)
{
    m_defaults.erase(key(type));
    m_known.insert(key(type));
}

std::string TypeTable::key(std::string_view type) const
{
    return m_matchesCase ? std::string(type) : lowerCase(type);
}

std::optional<Behaviour> TypeTable::defaultBehaviour(std::string_view type) const
{
    const auto found = m_defaults.find(key(type));
    return found == m_defaults.end() ? std::nullopt : std::optional(found->second);
}

const Traits* TypeTable::declaredTraits(std::string_view type) const
{
    const auto found = m_traits.find(key(type));
    return found == m_traits.end() ? nullptr : &found->second;
}

std::optional<Behaviour> TypeTable::behaviourOf(std::string_view type) const
{
    const Traits* traits = declaredTraits(type);
    return traits && traits->behaviour ? traits->behaviour : defaultBehaviour(type);
}

std::string_view TypeTable::nameOf(Behaviour behaviour) const
{
    for (const std::string& type : m_known)
        if (behaviourOf(type) == behaviour)
            return type;
    return {};
}

} // namespace pfb::rayve
