#pragma once

#include "core/model/Result.h"
#include "core/model/Text.h"

#include <optional>

namespace pfb {

/// The range that a setting must lie in, if it is given.
struct Limit {
    const char* name;
    std::optional<double> value;
    double least;
    double most;
};

inline Result<void> requireWithin(std::initializer_list<Limit> limits)
{
    for (const Limit& limit : limits)
        if (limit.value && !(*limit.value >= limit.least && *limit.value <= limit.most))
            return failure({}, formatted("the {} must be from {:.15g} to {:.15g}, not {:.15g}", limit.name, limit.least,
                                         limit.most, *limit.value));
    return {};
}

} // namespace pfb
