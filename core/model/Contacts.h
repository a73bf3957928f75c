#pragma once

#include <cstdint>
#include <set>
#include <utility>

namespace pfb {

/// Which contacts are switched off. Each pair has a direction: its first does not feel its second. Two bodies touch
/// if either feels the other.
struct ContactFilter {
    using Pairs = std::set<std::pair<std::uint32_t, std::uint32_t>>;

    Pairs blindLayers;
    Pairs blindBodies;
};

} // namespace pfb
