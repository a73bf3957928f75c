#pragma once

#include "core/rules/Catalogue.h"

namespace pfb::superdex::rules {

using pfb::rules::invalidFile;
using pfb::rules::missingFile;

inline constexpr Rule referenceCycle{"reference-cycle", Severity::Error, "Prefabs include each other in a circle."};
inline constexpr Rule invalidValue{"invalid-value", Severity::Error, "A value is one that SuperDex refuses."};
inline constexpr Rule unsuitableShape{"unsuitable-shape", Severity::Error,
                                      "A shape is of a kind that its actor cannot have."};
inline constexpr Rule unknownActor{"unknown-actor", Severity::Error,
                                   "A name matches no actor, several, or one of the wrong kind."};
inline constexpr Rule unknownKey{"unknown-key", Severity::Warning,
                                 "A key means nothing to SuperDex, which passes over it."};
inline constexpr Rule valueIgnored{"value-ignored", Severity::Warning,
                                   "SuperDex passes over a value, and uses the default or another key."};
inline constexpr Rule doubtfulInertia{"doubtful-inertia", Severity::Warning,
                                      "An inertia is impossible, or comes without its centre of mass, or the reverse."};

inline constexpr std::array all{referenceCycle, invalidValue, unsuitableShape, unknownActor,
                                unknownKey,     valueIgnored, doubtfulInertia};

} // namespace pfb::superdex::rules
