#include "core/config/Pattern.h"

namespace pfb {
namespace {

std::size_t nextCharacter(std::string_view utf8, std::size_t at)
{
    ++at;
    while (at < utf8.size() && (utf8[at] & 0xc0) == 0x80)
        ++at;
    return at;
}

} // namespace

/// Going back only to the latest "*" is enough, and keeps the time polynomial where a regular expression's is not.
bool matchesPattern(std::string_view pattern, std::string_view text)
{
    std::size_t inPattern = 0;
    std::size_t inText = 0;
    std::size_t afterStar = std::string_view::npos;
    std::size_t starEnd = 0;
    while (inText < text.size()) {
        const std::string_view rest = pattern.substr(inPattern);
        const std::size_t escape = rest.size() > 1 && rest[0] == '\\' ? 1 : 0;
        if (rest.starts_with('*')) {
            afterStar = ++inPattern;
            starEnd = inText;
        } else if (rest.starts_with('?')) {
            ++inPattern;
            inText = nextCharacter(text, inText);
        } else if (!rest.empty() && rest[escape] == text[inText]) {
            inPattern += 1 + escape;
            ++inText;
        } else if (afterStar != std::string_view::npos) {
            inPattern = afterStar;
            inText = starEnd = nextCharacter(text, starEnd);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string_view::npos;
}

std::string literalPattern(std::string_view text)
{
    std::string pattern;
    for (const char character : text) {
        if (character == '*' || character == '?' || character == '\\')
            pattern += '\\';
        pattern += character;
    }
    return pattern;
}

} // namespace pfb
