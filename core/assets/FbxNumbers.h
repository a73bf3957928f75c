#pragma once

#include "core/assets/Encoding.h"

#include <span>

namespace pfb {

/// Assimp quietly takes a position, rotation or scale that is not a number for the default, but passes infinity on.
/// This turns the one into the other in an FBX file's bytes, so that the checks get to see the fault.
void exposeNonNumbers(std::span<char> contents, Encoding encoding);

} // namespace pfb
