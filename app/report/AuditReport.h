#pragma once

#include "app/report/FindingsReport.h"
#include "core/audit/Audit.h"

namespace pfb {

/// "Failed with 2 errors (2 holes over nothing), 1 warning (1 invisible wall)"
std::string auditVerdict(const Report& report, FailOn failOn = Severity::Error);

/// "40 out of the player's reach, 12 by normal practice", or nothing.
std::string excusedText(const Findings& findings);

/// All but the verdict. Unless `showAll` is set, only the worst places and fits are listed.
std::string auditText(const Prefab& prefab, const Report& report, const std::vector<Fit>& fits, bool showAll);
std::string auditJson(const Prefab& prefab, const FileReport& report, const std::vector<Fit>& fits, FailOn failOn);

/// `withFile` adds a last column, for a table of many files.
std::string auditCsvHeader(bool withFile = false);
/// The findings, one a row.
std::string auditCsvRows(const FileReport& report, bool withFile = false);

} // namespace pfb
