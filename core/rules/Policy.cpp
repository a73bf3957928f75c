#include "core/rules/Policy.h"

#include "core/config/Exceptions.h"
#include "core/rules/Catalogue.h"

#include <algorithm>

namespace pfb {

Report applyPolicy(const LoadedPrefab& loaded, Findings findings)
{
    const auto& severities = loaded.config->severities;
    const ExceptionFilter exceptions(loaded);
    Report report;
    std::map<Cause, std::string> reasons;
    for (Finding& finding : findings) {
        if (const auto chosen = severities.find(finding.rule); chosen != severities.end()) {
            if (!chosen->second)
                continue;
            finding.severity = finding.excuse.empty() ? *chosen->second : finding.severity;
        }
        if (finding.object && finding.source.text().empty())
            finding.source = loaded.prefab->objects[*finding.object].source;
        const auto exception = exceptions.find(finding);
        // What follows from an accepted finding is accepted with it.
        const auto ofCause = finding.cause ? reasons.find(*finding.cause) : reasons.end();
        const bool isAccepted = exception || ofCause != reasons.end();
        if (isAccepted)
            finding.acceptedBecause = exception ? exception->reason : ofCause->second;
        if (exception && finding.object)
            reasons.try_emplace({finding.rule, *finding.object}, exception->reason);
        (isAccepted ? report.accepted : report.findings).push_back(std::move(finding));
    }
    std::ranges::stable_sort(report.findings, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.rule) < std::tie(a.severity, b.rule);
    });
    return report;
}

Findings unreadParts(const LoadedPrefab& loaded)
{
    Findings parts;
    for (const Finding& finding : loaded.readerFindings)
        if (std::ranges::contains(rules::ofUnreadParts, finding.rule, &Rule::id))
            parts.emplace_back(finding).severity =
                finding.rule == rules::notRead.id ? Severity::Error : finding.severity;
    return parts;
}

Report reportOn(const LoadedPrefab& loaded, Findings findings)
{
    findings.append_range(unreadParts(loaded));
    return applyPolicy(loaded, std::move(findings));
}

} // namespace pfb
