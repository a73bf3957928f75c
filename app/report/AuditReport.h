#pragma once

#include "core/audit/Audit.h"

namespace pfb {

/// "2 holes, 1 invisible floor, 3 false walls"
std::string auditSummary(const Audit& audit);

/// "12.50 m²"; one too large for that has an exponent.
std::string areaText(double area);

/// Unless `showAll` is set, only the worst regions and fits are listed.
std::string auditText(const Prefab& prefab, const Audit& audit, bool showAll);
std::string auditJson(const Prefab& prefab, const Audit& audit);
/// The regions, one a row.
std::string auditCsv(const Prefab& prefab, const Audit& audit);

} // namespace pfb
