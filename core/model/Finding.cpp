#include "core/model/Finding.h"

#include "core/model/Text.h"

#include <map>

namespace pfb {

Bounds Finding::bounds() const
{
    Bounds result;
    if (position)
        result.add(*position);
    for (const Quad& patch : surface)
        result.add(patch.bounds());
    for (const glm::dvec3& point : path)
        result.add(point);
    return result;
}

std::vector<Fold> foldSymptoms(const Findings& findings)
{
    std::map<Cause, std::size_t> leads;
    for (std::size_t index = 0; index < findings.size(); ++index)
        if (!findings[index].cause && findings[index].object)
            leads.try_emplace({findings[index].rule, *findings[index].object}, index);

    std::vector<Fold> folds;
    std::map<std::size_t, std::size_t> foldOfLead;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const auto found = findings[index].cause ? leads.find(*findings[index].cause) : leads.end();
        const std::size_t lead = found == leads.end() ? index : found->second;
        const auto [entry, isNew] = foldOfLead.try_emplace(lead, folds.size());
        if (isNew)
            folds.push_back({lead});
        if (lead != index)
            folds[entry->second].symptoms.push_back(index);
    }
    return folds;
}

void Tally::add(const Report& report)
{
    for (const Finding& finding : report.findings)
        ++counts.at(std::to_underlying(finding.severity));
    accepted += report.accepted.size();
}

Tally& Tally::operator+=(const Tally& other)
{
    std::ranges::transform(counts, other.counts, counts.begin(), std::plus());
    accepted += other.accepted;
    return *this;
}

std::optional<Severity> Tally::worst() const
{
    for (const Severity severity : allSeverities)
        if (counts.at(std::to_underlying(severity)) > 0)
            return severity;
    return std::nullopt;
}

std::string Tally::text() const
{
    std::vector<std::string> parts;
    for (const Severity severity : allSeverities)
        if (const std::size_t count = counts.at(std::to_underlying(severity)))
            parts.push_back(countText(count, severityName(severity)));
    return (parts.empty() ? "No problems" : joined(parts)) +
           (accepted > 0 ? formatted(" ({} accepted)", integerText(accepted)) : "");
}

} // namespace pfb
