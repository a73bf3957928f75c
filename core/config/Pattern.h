#pragma once

#include <string>
#include <string_view>

namespace pfb {

/// Whether a pattern covers the whole text. "*" stands for any run of characters, "/" included, and "?" for one;
/// "\" makes the next character stand for itself.
bool matchesPattern(std::string_view pattern, std::string_view text);

/// The pattern that matches only this text.
std::string literalPattern(std::string_view text);

} // namespace pfb
