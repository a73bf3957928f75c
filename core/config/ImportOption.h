#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>

namespace pfb {

/// Something that a format leaves open. From this alone come its key under [import] in prefab.toml, its flag, and its
/// row in the window.
struct ImportOption {
    enum class Type {
        Choice,
        Folder,
        Flag,
        Positive,
        Length, ///< Metres, or the name of a unit.
    };
    struct Choice {
        std::string_view word;
        std::string_view label;
    };

    std::string_view key;
    Type type;
    std::span<const Choice> choices;
    std::string_view label; ///< Without one, only prefab.toml can set it.
    std::string_view help;
    std::string_view onlyFor; ///< A file name's ending, if the format's other files have no use for it.

    /// "assets_root" gives "--assets-root".
    std::string flag() const;
};

inline constexpr std::array<ImportOption::Choice, 3> axisChoices{{{"x", "X"}, {"y", "Y"}, {"z", "Z"}}};

/// The values that have been given, by their option's key. A choice or folder is text.
class ImportSettings : public std::map<std::string, std::variant<std::string, bool, double>, std::less<>> {
public:
    using map::map;

    template <typename Value>
    std::optional<Value> get(const ImportOption& option) const
    {
        const auto found = find(option.key);
        return found == end() ? std::nullopt : std::optional(std::get<Value>(found->second));
    }
    /// Empty unless it is given.
    std::string text(const ImportOption& option) const { return get<std::string>(option).value_or(""); }
    /// The place of the given word among the choices.
    std::optional<int> choice(const ImportOption& option) const;
};

} // namespace pfb
