#pragma once

#include "core/config/Config.h"

#include <set>

namespace pfb::rayve {

struct SplitName {
    std::string name;
    std::string type;
};

/// Splits "name__type" at its last "__". Nothing unless both parts have text.
std::optional<SplitName> splitName(std::string_view node);

/// The type names that a project knows: the default ones, as it spells them, and those that it declares.
class TypeTable {
public:
    explicit TypeTable(const Config& config);

    /// Adds a custom type that only the game's code declares.
    void declare(std::string_view type);

    /// A type name in the form in which it is compared.
    std::string key(std::string_view type) const;
    /// What a default type becomes; nothing for a custom one.
    std::optional<Behaviour> defaultBehaviour(std::string_view type) const;
    /// What prefab.toml says of a type, default or custom; null if nothing.
    const Traits* declaredTraits(std::string_view type) const;
    /// What a type becomes, as far as its name tells.
    std::optional<Behaviour> behaviourOf(std::string_view type) const;
    /// Some type that has this behaviour.
    std::string_view nameOf(Behaviour behaviour) const;
    bool isKnown(std::string_view type) const { return m_known.contains(key(type)); }
    std::vector<std::string_view> knownTypes() const { return {m_known.begin(), m_known.end()}; }
    /// Whether the project has said what its types are. Until it has, the default names are only our guess.
    bool isDeclared() const { return m_isDeclared; }

private:
    bool m_matchesCase;
    bool m_isDeclared;
    std::map<std::string, Behaviour> m_defaults;
    std::map<std::string, Traits> m_traits;
    std::set<std::string> m_known;
};

} // namespace pfb::rayve
