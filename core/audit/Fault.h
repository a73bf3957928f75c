#pragma once

#include "core/rules/Catalogue.h"

namespace pfb {

/// One kind of place that the audit finds. Its name is the `detail` of its findings, and is used in every output.
struct Fault {
    const Rule& rule;
    Severity severity;
    std::string_view name;
    std::string_view plural;
    std::string_view id; ///< In JSON and CSV.
    std::string_view fix;
};

namespace faults {

inline constexpr Fault holeOverNothing{
    rules::hole,          Severity::Error, "Hole over nothing",
    "holes over nothing", "hole",          "Give the floor collision there, or keep players away from it."};
inline constexpr Fault hole{rules::hole, Severity::Warning, "Hole", "holes", "hole", holeOverNothing.fix};
inline constexpr Fault invisibleFloor{rules::invisible,   Severity::Warning, "Invisible floor",
                                      "invisible floors", "invisible",       "Fit the collision to what is seen."};
inline constexpr Fault wallWithoutCollision{rules::wall,
                                            Severity::Warning,
                                            "Wall without collision",
                                            "walls without collision",
                                            "walk-through",
                                            "Give the wall collision there."};
inline constexpr Fault invisibleWall{rules::wall,       Severity::Warning, "Invisible wall",
                                     "invisible walls", "blocked-air",     invisibleFloor.fix};
inline constexpr Fault unmeasured{
    rules::unmeasured,      Severity::Error, "Too large to measure",
    "too large to measure", "unmeasured",    "Look for a stray vertex or a huge scale, or raise the cell size."};

inline constexpr std::array all{&holeOverNothing,      &hole,          &invisibleFloor,
                                &wallWithoutCollision, &invisibleWall, &unmeasured};

} // namespace faults

/// Nothing for a finding that is not the audit's.
inline std::optional<const Fault&> faultOf(const Finding& finding)
{
    for (const Fault* fault : faults::all)
        if (fault->name == finding.detail && fault->rule.id == finding.rule)
            return *fault;
    return std::nullopt;
}

} // namespace pfb
