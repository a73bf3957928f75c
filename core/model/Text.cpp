#include "core/model/Text.h"

#include <algorithm>
#include <ranges>

namespace pfb {

namespace {

/// Insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            at(i, j) = i == 0 || j == 0
                           ? i + j
                           : std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
        }
    }
    return table.back();
}

} // namespace

std::string vformatted(std::string_view pattern, std::format_args arguments)
{
    return std::vformat(pattern, arguments);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& character : lower)
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    return lower;
}

bool endsWithAnyCase(std::string_view text, std::string_view ending)
{
    return lowerCase(text).ends_with(lowerCase(ending));
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    words.reserve(std::ranges::count(text, ' ') + 1);
    for (std::size_t at = text.find_first_not_of(' '); at != std::string_view::npos;
         at = text.find_first_not_of(' ', at + words.back().size()))
        words.push_back(text.substr(at, text.find(' ', at) - at));
    return words;
}

bool hasWord(std::string_view text, std::string_view word)
{
    if (word.empty() || word.contains(' '))
        return false;
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || text[at - 1] == ' ') && (end == text.size() || text[end] == ' '))
            return true;
    }
    return false;
}

std::string_view withoutNumber(std::string_view text)
{
    const std::size_t last = text.find_last_not_of("0123456789");
    if (last == std::string_view::npos || last + 1 == text.size())
        return text;
    return text.substr(0, text[last] == '.' && last > 0 ? last : last + 1);
}

std::optional<std::string_view> closestWord(std::string_view word, const std::vector<std::string_view>& words)
{
    constexpr std::size_t longWord = 7;
    std::optional<std::string_view> closest;
    std::size_t limit = word.size() >= longWord ? 3 : 2;
    for (const std::string_view candidate : words) {
        if (std::max(word.size(), candidate.size()) - std::min(word.size(), candidate.size()) >= limit)
            continue;
        if (const std::size_t distance = editDistance(lowerCase(word), lowerCase(candidate)); distance < limit) {
            limit = distance;
            closest = candidate;
        }
    }
    return closest;
}

std::string integerText(std::size_t value)
{
    std::string text = std::to_string(value);
    for (std::ptrdiff_t at = std::ssize(text) - 3; at > 0; at -= 3)
        text.insert(at, 1, ',');
    return text;
}

std::string numberText(double value)
{
    // Adding zero turns -0 into 0.
    return formatted("{:.12g}", std::round(value * 1000) / 1000 + 0.0);
}

std::string massText(double kilograms)
{
    return formatted(std::dynamic_format(kilograms >= 1000 ? "{:.0f} kg" : "{:.4g} kg"), kilograms);
}

std::string pointText(const glm::dvec3& point)
{
    return formatted("{}, {}, {}", numberText(point.x), numberText(point.y), numberText(point.z));
}

std::string sizeText(const glm::dvec3& size)
{
    return formatted("{} × {} × {}", numberText(size.x), numberText(size.y), numberText(size.z));
}

std::string listText(const std::vector<std::string>& items)
{
    constexpr std::size_t shown = 5;
    const std::string text = joined(items | std::views::take(shown));
    return items.size() > shown ? formatted("{} and {} more", text, items.size() - shown) : text;
}

std::string countText(std::size_t count, std::string_view noun, std::string_view plural)
{
    if (count != 1 && !plural.empty())
        return formatted("{} {}", integerText(count), plural);
    return formatted("{} {}{}", integerText(count), noun, count == 1 ? "" : "s");
}

} // namespace pfb
