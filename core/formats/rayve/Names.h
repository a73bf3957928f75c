#pragma once

#include "core/config/Traits.h"

#include <map>
#include <string>

namespace pfb::rayve {

struct SplitName {
    std::string name;
    std::string type;
};

/// Splits "name__type" at its last "__". Nothing unless both parts have text.
std::optional<SplitName> splitName(std::string_view node);

/// The text without the number that a modelling tool adds to a repeated name: ".001" or "1".
std::string_view withoutNumber(std::string_view text);

/// The type names that a project knows.
class TypeTable {
public:
    TypeTable();

    /// What a default type becomes; nothing for a custom one.
    std::optional<Behaviour> defaultBehaviour(std::string_view type) const;

private:
    std::map<std::string, Behaviour, std::less<>> m_defaults;
};

} // namespace pfb::rayve
