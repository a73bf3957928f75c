#pragma once

#include "core/model/Prefab.h"

#include <stdexcept>

namespace pfb::test {

inline void require(bool holds, const std::string& what)
{
    if (!holds)
        throw std::runtime_error(what);
}

/// Throws std::runtime_error unless the prefab keeps the promises of the model.
void checkInvariants(const Prefab& prefab);

} // namespace pfb::test
