#pragma once

#include <glm/glm.hpp>

#include <string>
#include <string_view>

namespace pfb {

/// Lower-cases the ASCII letters, which is all that types and file extensions are compared by.
std::string lowerCase(std::string_view text);

bool endsWithAnyCase(std::string_view text, std::string_view ending);

/// At most three decimals, without trailing zeros, in any locale: "1.5", "0", "-12".
std::string numberText(double value);

/// "1, 0.5, -2"
std::string pointText(const glm::dvec3& point);

/// "1 × 0.5 × 2"
std::string sizeText(const glm::dvec3& size);

/// "1 object", "12,000 objects". The plural is the noun plus "s" unless it is given.
std::string countText(std::size_t count, std::string_view noun, std::string_view plural = {});

} // namespace pfb
