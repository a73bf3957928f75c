#include "core/config/ImportOption.h"

#include <algorithm>

namespace pfb {

std::string ImportOption::flag() const
{
    std::string name = "--" + std::string(key);
    std::ranges::replace(name, '_', '-');
    return name;
}

std::optional<int> ImportSettings::choice(const ImportOption& option) const
{
    const auto found = std::ranges::find(option.choices, text(option), &ImportOption::Choice::word);
    return found == option.choices.end() ? std::nullopt
                                         : std::optional(static_cast<int>(found - option.choices.begin()));
}

} // namespace pfb
