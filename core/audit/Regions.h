#pragma once

#include "core/audit/Fault.h"
#include "core/config/Config.h"

namespace pfb {

/// Joins the patches that lie within half a cell of each other.
std::vector<std::vector<Quad>> mergePatches(const std::vector<Quad>& patches, const AuditSettings& settings);

/// The finding for one region. Its position is on the region, near its middle.
Finding regionFinding(const Fault& fault, ObjectId object, std::vector<Quad> patches);

/// "12.50 m²"; one too large for that has an exponent.
std::string areaText(double area);

} // namespace pfb
