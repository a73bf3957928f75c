#pragma once

#include "app/options/Snapshot.h"

#include <algorithm>

/// How flags spell their choices.
namespace pfb::words {

template <typename Value>
using Choices = std::vector<std::pair<std::string, Value>>;

inline const Choices<std::optional<int>> axes{{"x", 0}, {"y", 1}, {"z", 2}};
inline const Choices<Shading> shadings{
    {"shaded", Shading::Shaded}, {"wireframe", Shading::Wireframe}, {"collision", Shading::CollisionOnly}};
inline const Choices<DropMode> modes{{"authored", DropMode::Authored},
                                     {"loose", DropMode::Loose},
                                     {"rain", DropMode::Rain},
                                     {"markers", DropMode::Markers}};
inline const Choices<ProbeKind> probes{
    {"ball", ProbeKind::Ball}, {"box", ProbeKind::Box}, {"capsule", ProbeKind::Capsule}};
inline const Choices<Ground> grounds{{"auto", Ground::Automatic}, {"on", Ground::On}, {"off", Ground::Off}};
inline const Choices<AuditView> auditViews{
    {"off", AuditView::Off}, {"places", AuditView::Places}, {"fit", AuditView::Fit}};

template <typename Value>
const std::string& of(const Choices<Value>& choices, const std::type_identity_t<Value>& value)
{
    return std::ranges::find(choices, value, &Choices<Value>::value_type::second)->first;
}

} // namespace pfb::words
