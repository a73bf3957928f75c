#include "core/model/Text.h"

#include <fmt/format.h>

namespace pfb {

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

std::string numberText(double value)
{
    // Adding zero turns -0 into 0.
    return fmt::format("{:.12g}", std::round(value * 1000) / 1000 + 0.0);
}

std::string pointText(const glm::dvec3& point)
{
    return fmt::format("{}, {}, {}", numberText(point.x), numberText(point.y), numberText(point.z));
}

std::string sizeText(const glm::dvec3& size)
{
    return fmt::format("{} × {} × {}", numberText(size.x), numberText(size.y), numberText(size.z));
}

std::string countText(std::size_t count, std::string_view noun, std::string_view plural)
{
    if (count != 1 && !plural.empty())
        return fmt::format("{} {}", fmt::group_digits(count), plural);
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

} // namespace pfb
