#include "core/formats/rayve/Names.h"

#include "core/model/Text.h"

namespace pfb::rayve {

std::optional<SplitName> splitName(std::string_view node)
{
    const std::size_t at = node.rfind("__");
    if (at == std::string_view::npos || at == 0 || at + 2 == node.size())
        return std::nullopt;
    return SplitName{std::string(node.substr(0, at)), std::string(node.substr(at + 2))};
}

std::string_view withoutNumber(std::string_view text)
{
    const std::size_t last = text.find_last_not_of("0123456789");
    if (last == std::string_view::npos || last + 1 == text.size())
        return text;
    return text.substr(0, text[last] == '.' && last > 0 ? last : last + 1);
}

TypeTable::TypeTable()
{
    for (const NamedBehaviour& type : defaultTypes)
        m_defaults.emplace(type.name, type.behaviour);
}

std::optional<Behaviour> TypeTable::defaultBehaviour(std::string_view type) const
{
    const auto found = m_defaults.find(lowerCase(type));
    return found == m_defaults.end() ? std::nullopt : std::optional(found->second);
}

} // namespace pfb::rayve
