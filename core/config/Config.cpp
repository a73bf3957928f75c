#include "core/config/Config.h"

#include "core/model/Limit.h"
#include "core/model/Text.h"

namespace pfb {

Result<void> validate(const Player& player)
{
    for (const PlayerMeasure& measure : playerMeasures) {
        const std::string name = lowerCase(measure.label);
        if (Result<void> valid = requireWithin({{name.c_str(), player.*measure.value, measure.least, measure.most}});
            !valid)
            return valid;
    }
    if (player.height < 2 * player.radius)
        return failure({}, "the player's height must be at least twice its radius");
    return {};
}

Result<void> validate(const AuditSettings& settings)
{
    return requireWithin({{"tolerance", settings.tolerance, 0.001, 10},
                          {"slope", settings.slope, 1, 89},
                          {"cell size", settings.cell, 0.005, 10},
                          {"least area", settings.leastArea, 0, 1e6}});
}

} // namespace pfb
