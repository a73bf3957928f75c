#pragma once

#include "core/walk/Walk.h"

namespace pfb {

/// Sets the severity of the audit's places by what they mean to a player, and adds the barriers that stand in the open.
/// A hole that it can step on is an error. What it cannot touch, and what is normal practice, is an excused note. Where
/// nothing was walked, as on a prop that may be put anywhere, all count as reached and stay as they are.
void rankPlaces(const walk::Survey& survey, const AuditSettings& settings, Findings& places,
                const std::stop_token& stop = {});

/// Likewise, after walking the level if that can make a difference. Gives the survey, or else null.
walk::SharedSurvey rankPlaces(const Prefab& prefab, const PlayerSettings& player, const AuditSettings& settings,
                              Findings& places, const std::stop_token& stop = {});

} // namespace pfb
