#include "app/report/AuditReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/audit/Fault.h"
#include "core/audit/Groups.h"
#include "core/audit/Regions.h"
#include "core/model/Text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace pfb {
namespace {

constexpr std::size_t regionsListed = 25;
constexpr std::size_t causesListed = 10;
constexpr std::size_t fitsListed = 10;
constexpr double leastMisfit = 0.0005; // m

const char* listOf(const Fault& fault)
{
    if (fault.rule.id == rules::hole.id)
        return "holes";
    if (fault.rule.id == rules::wall.id)
        return "walls";
    return fault.rule.id == rules::invisible.id ? "invisible" : "unmeasured";
}

/// A leading apostrophe keeps a spreadsheet from running a name as a formula.
std::string csvCell(const std::string& text)
{
    std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char character : printable(text))
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

std::string fitsText(const Prefab& prefab, const std::vector<Fit>& fits, bool showAll)
{
    const auto misfits = static_cast<std::size_t>(
        std::ranges::count_if(fits, [](const Fit& fit) { return std::max(fit.uncovered, fit.excess) >= leastMisfit; }));
    const std::size_t shown = showAll ? misfits : std::min(misfits, fitsListed);
    TextTable table;
    for (const Fit& fit : std::span(fits).first(shown))
        table.addRow({prefab.objects[fit.object].path, formatted("uncovered {:.3f} m", fit.uncovered),
                      formatted("excess {:.3f} m", fit.excess)});
    return shown > 0 ? "Fit, worst first\n" + table.text("  ") + moreText(shown, misfits) : "";
}

/// "2 holes, 1 invisible wall", of one severity.
std::string faultCounts(const Report& report, Severity severity)
{
    std::vector<std::string> parts;
    for (const Fault* fault : faults::all) {
        const auto count = std::ranges::count_if(report.findings, [&](const Finding& finding) {
            return finding.severity == severity && finding.detail == fault->name;
        });
        if (count > 0)
            parts.push_back(countText(count, lowerCase(fault->name), fault->plural));
    }
    return joined(parts);
}

/// "1 error (1 hole over nothing), 4 warnings (4 invisible walls)"
std::string countsBySeverity(const Report& report)
{
    const Tally tally(report);
    std::vector<std::string> parts;
    for (const Severity severity : allSeverities) {
        const std::string counts = severity == Severity::Note ? "" : faultCounts(report, severity);
        if (const std::size_t count = tally.counts.at(std::to_underlying(severity)))
            parts.push_back(countText(count, severityName(severity)) + (counts.empty() ? "" : " (" + counts + ')'));
    }
    if (tally.accepted > 0)
        parts.push_back(integerText(tally.accepted) + " accepted");
    return joined(parts);
}

std::string placesText(const Prefab& prefab, const Report& report, const std::vector<PlaceGroup>& groups,
                       std::size_t most, const std::string& indent)
{
    TextTable table;
    for (const PlaceGroup& group : groups | std::views::take(most)) {
        const Finding& first = report.findings[group.places.front()];
        std::vector remarks{repeatsText(group), first.excuse, first.remark};
        std::erase(remarks, "");
        table.addRow({std::string(severityName(first.severity)), first.detail,
                      prefab.objects[first.object.value()].path, formatted("{:>10}", areaText(group.area)),
                      "at " + pointText(first.position.value()), joined(remarks, "; ")});
    }
    return table.text(indent) + moreText(most, groups.size(), indent);
}

std::vector<PlaceGroup> eachAlone(const Report& report, const std::vector<std::size_t>& places)
{
    const auto alone = [&](std::size_t place) { return PlaceGroup{{place}, 1, report.findings[place].area()}; };
    return {std::from_range, places | std::views::transform(alone)};
}

std::string causesText(const Prefab& prefab, const Report& report, const std::vector<Fold>& causes, bool showAll)
{
    const std::size_t most = showAll ? causes.size() : causesListed;
    std::string text;
    std::string lastFix;
    for (const auto& [lead, symptoms] : causes | std::views::take(most)) {
        ListedFinding cause = fileReport({}, prefab, {{report.findings[lead]}}).findings.front();
        if (std::exchange(lastFix, cause.fix) == cause.fix)
            cause.fix.clear();
        Report own;
        for (const std::size_t index : symptoms)
            own.findings.push_back(
                {.severity = report.findings[index].severity, .detail = report.findings[index].detail});
        text += findingsText({cause}, true);
        text += formatted("    From it: {}{}\n", countsBySeverity(own), showAll ? ":" : ".");
        text += showAll ? placesText(prefab, report, eachAlone(report, symptoms), symptoms.size(), "      ") : "";
    }
    return text + moreText(most, causes.size());
}

} // namespace

std::string auditVerdict(const Report& report, FailOn failOn)
{
    const Tally tally(report);
    if (!tally.worst())
        return verdictText(tally) + (tally.accepted > 0 ? "" : ": no holes, invisible floors or false walls");
    return verdictText(tally, failOn, countsBySeverity(report));
}

std::string excusedText(const Findings& findings)
{
    const auto unreached = static_cast<std::size_t>(std::ranges::count_if(
        findings, [](const Finding& place) { return !place.excuse.empty() && place.isReached == false; }));
    const auto usual = static_cast<std::size_t>(std::ranges::count_if(
                           findings, [](const Finding& place) { return !place.excuse.empty(); })) -
                       unreached;
    std::vector<std::string> parts;
    if (unreached > 0)
        parts.push_back(integerText(unreached) + " out of the player's reach");
    if (usual > 0)
        parts.push_back(integerText(usual) + " by normal practice");
    return joined(parts);
}

std::string auditText(const Prefab& prefab, const Report& report, const std::vector<Fit>& fits, bool showAll)
{
    std::vector<std::size_t> places;
    std::vector<Fold> causes;
    Report others;
    for (Fold& fold : foldSymptoms(report.findings)) {
        if (!fold.symptoms.empty())
            causes.push_back(std::move(fold));
        else if (!faultOf(report.findings[fold.lead]))
            others.findings.push_back(report.findings[fold.lead]);
        else if (showAll || report.findings[fold.lead].excuse.empty())
            places.push_back(fold.lead);
    }
    const std::vector<PlaceGroup> groups =
        showAll ? eachAlone(report, places) : groupPlaces(prefab, report.findings, places);
    const std::string excused = showAll ? "" : excusedText(report.findings);
    return fitsText(prefab, fits, showAll) + (causes.empty() ? "" : "Causes\n") +
           causesText(prefab, report, causes, showAll) + (places.empty() ? "" : "Places\n") +
           placesText(prefab, report, groups, showAll ? groups.size() : regionsListed, "  ") +
           (excused.empty() ? "" : formatted("Notes that are hidden: {}; --all lists them.\n", excused)) +
           (others.findings.empty() ? "" : "Findings\n") +
           findingsText(fileReport({}, prefab, others).findings, showAll);
}

std::string auditJson(const Prefab& prefab, const FileReport& report, const std::vector<Fit>& fits, FailOn failOn)
{
    Json document = verdictJson(report, failOn);
    for (const char* list : {"holes", "invisible", "walls", "unmeasured", "fit"})
        document[list] = Json::array();
    for (const ListedFinding& finding : report.findings)
        if (const auto fault = faultOf(finding))
            document[listOf(*fault)].push_back({{"object", pathJson(prefab, finding.object)},
                                                {"area", toJson(finding.surfaceArea)},
                                                {"position", toJson(finding.position.value())},
                                                {"severity", severityName(finding.severity)},
                                                {"fault", fault->id},
                                                {"reached", finding.isReached.value_or(true)}});
    for (const Fit& fit : fits)
        document["fit"].push_back({{"object", pathJson(prefab, fit.object)},
                                   {"uncovered", toJson(fit.uncovered)},
                                   {"excess", toJson(fit.excess)}});
    return jsonText(document);
}

std::string auditCsvHeader(bool withFile)
{
    return formatted("fault,severity,object,area,x,y,z{}\r\n", withFile ? ",file" : "");
}

std::string auditCsvRows(const FileReport& report, bool withFile)
{
    std::string text;
    for (const ListedFinding& finding : report.findings) {
        const auto fault = faultOf(finding);
        const auto at = finding.position;
        text += formatted("{},{},{},{},{}{}\r\n", fault ? fault->id : std::string_view(finding.rule),
                          severityName(finding.severity), csvCell(finding.objectPath),
                          fault ? numberText(finding.surfaceArea) : "",
                          at ? formatted("{},{},{}", numberText(at->x), numberText(at->y), numberText(at->z)) : ",,",
                          withFile ? ',' + csvCell(report.file.string()) : "");
    }
    return text;
}

} // namespace pfb
