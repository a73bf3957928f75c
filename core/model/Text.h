#pragma once

#include <glm/glm.hpp>

#include <format>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pfb {

std::string vformatted(std::string_view pattern, std::format_args arguments);

/// std::format, with its formatters compiled once. Calling that itself adds three seconds to a source's build.
template <typename... Arguments>
std::string formatted(std::format_string<Arguments&...> pattern, Arguments&&... arguments)
{
    return vformatted(pattern.get(), std::make_format_args(arguments...));
}

/// Lower-cases the ASCII letters, which is all that types and file extensions are compared by.
std::string lowerCase(std::string_view text);

bool endsWithAnyCase(std::string_view text, std::string_view ending);

/// The parts between spaces.
std::vector<std::string_view> wordsOf(std::string_view text);
bool hasWord(std::string_view text, std::string_view word);

/// The text without the number that a modelling tool adds to a repeated name: ".001" or "1".
std::string_view withoutNumber(std::string_view text);

/// The word that `word` is most likely a slip for: one edit away, or two for a long word, in any letter case.
std::optional<std::string_view> closestWord(std::string_view word, const std::vector<std::string_view>& words);

/// "a, b, c"
template <std::ranges::input_range Items>
std::string joined(const Items& items, std::string_view separator = ", ")
{
    std::string text;
    for (std::string_view before; const auto& item : items) {
        text += std::exchange(before, separator);
        if constexpr (std::convertible_to<decltype(item), std::string_view>)
            text += item;
        else
            text += formatted("{}", item);
    }
    return text;
}

/// "12,000", in any locale.
std::string integerText(std::size_t value);

/// At most three decimals, without trailing zeros, in any locale: "1.5", "0", "-12".
std::string numberText(double value);

/// "254.5 kg", "0.0003 kg": four digits that count.
std::string massText(double kilograms);

/// "1, 0.5, -2"
std::string pointText(const glm::dvec3& point);

/// "1 × 0.5 × 2"
std::string sizeText(const glm::dvec3& size);

/// "a, b, c and 7 more"
std::string listText(const std::vector<std::string>& items);

/// "1 object", "12,000 objects". The plural is the noun plus "s" unless it is given.
std::string countText(std::size_t count, std::string_view noun, std::string_view plural = {});

} // namespace pfb
