#include "core/config/Config.h"

#include "core/model/Limit.h"

namespace pfb {

Result<void> validate(const AuditSettings& settings)
{
    return requireWithin({{"tolerance", settings.tolerance, 0.001, 10},
                          {"slope", settings.slope, 1, 89},
                          {"cell size", settings.cell, 0.005, 10},
                          {"least area", settings.leastArea, 0, 1e6}});
}

} // namespace pfb
