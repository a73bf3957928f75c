#pragma once

#include "core/config/Config.h"

/// What Rayve's manual leaves open.
namespace pfb::rayve {

inline constexpr ImportOption unitsOption{"units", ImportOption::Type::Length};
inline constexpr ImportOption shapeSizeOption{"shape_size", ImportOption::Type::Positive};
inline constexpr ImportOption shapeAxisOption{"shape_axis", ImportOption::Type::Choice, axisChoices};
inline constexpr ImportOption matchCaseOption{"match_case", ImportOption::Type::Flag};
inline constexpr ImportOption instanceByNameOption{"instance_by_name", ImportOption::Type::Flag};

struct Options {
    explicit Options(const Config& config)
        : metresPerUnit(config.import.get<double>(unitsOption)),
          shapeSize(config.import.get<double>(shapeSizeOption).value_or(1)),
          shapeAxis(config.import.choice(shapeAxisOption)),
          typesMatchCase(config.import.get<bool>(matchCaseOption).value_or(false)),
          instanceByName(config.import.get<bool>(instanceByNameOption).value_or(true))
    {
    }

    std::optional<double> metresPerUnit;
    double shapeSize;             ///< File units across a shape whose scale is 1.
    std::optional<int> shapeAxis; ///< The axis that capsules and cylinders lie along.
    bool typesMatchCase;
    bool instanceByName;
};

} // namespace pfb::rayve
