#include "app/report/FindingsReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/formats/Load.h"
#include "core/model/Text.h"
#include "core/rules/Catalogue.h"

#include <sstream>
#include <utility>

namespace pfb {
namespace {

constexpr std::size_t repeatsListed = 3;

std::vector<ListedFinding> listed(const Prefab& prefab, const Findings& findings)
{
    std::vector<ListedFinding> result;
    result.reserve(findings.size());
    for (const Finding& finding : findings) {
        result.push_back({finding, finding.object ? prefab.objects[*finding.object].path : "", finding.area()});
        result.back().surface = std::vector<Quad>();
    }
    return result;
}

std::string fixText(const std::string& fix)
{
    std::string text;
    std::istringstream lines(fix);
    for (std::string line; std::getline(lines, line);)
        text += (text.empty() ? "    Fix: " : "      ") + printable(line) + '\n';
    return text;
}

std::string runText(std::span<const ListedFinding> run, bool showAll)
{
    std::string text = formatted("  {} {}{}\n", severityName(run.front().severity), run.front().rule,
                                 run.size() > 1 ? formatted(" ({} times)", integerText(run.size())) : "");
    const std::size_t shown = showAll || run.size() <= repeatsListed + 1 ? run.size() : repeatsListed;
    for (std::size_t i = 0; i < shown; ++i) {
        const ListedFinding& finding = run[i];
        std::vector subject{finding.objectPath, finding.source.text()};
        std::erase(subject, "");
        text += "    " + printable(formatted("{}{}{}", joined(subject), subject.empty() ? "" : ": ", finding.message)) +
                '\n';
        if (i + 1 == shown || run[i + 1].fix != finding.fix)
            text += fixText(finding.fix);
    }
    return text + moreText(shown, run.size(), "    ");
}

} // namespace

FileReport fileReport(const std::filesystem::path& file, const Prefab& prefab, const Report& report)
{
    return {file,
            listed(prefab, report.findings),
            listed(prefab, report.accepted),
            Tally(report),
            true,
            !prefab.objects.empty() && !prefab.objects.front().origin.id.empty()};
}

void dropInherited(std::vector<FileReport>& reports)
{
    const auto keyOf = [](const FileReport& report, const Finding& finding) {
        const Source& source = finding.source;
        return std::tuple(fullPath(source.file.empty() ? report.file : source.file), source.line, source.jsonPath,
                          finding.rule, finding.detail, finding.severity);
    };
    std::set<decltype(keyOf({}, {}))> declared;
    for (const FileReport& report : reports)
        for (const Finding& finding : report.findings)
            if (report.namesDeclarations && finding.source.file.empty())
                declared.insert(keyOf(report, finding));
    for (FileReport& report : reports)
        std::erase_if(report.findings, [&](const Finding& finding) {
            const bool isInherited = !finding.source.file.empty() && declared.contains(keyOf(report, finding));
            report.tally.counts.at(std::to_underlying(finding.severity)) -= isInherited ? 1 : 0;
            return isInherited;
        });
}

FileReport unreadFileReport(const std::filesystem::path& file, const Error& error)
{
    Report unread;
    report(unread.findings, rules::unreadable, std::nullopt, error.message(), "Put that right, then run again.");
    return {file, {{unread.findings.front()}}, {}, Tally(unread), false};
}

std::string verdictText(const Tally& tally, FailOn failOn, const std::string& found)
{
    if (!tally.worst())
        return tally.accepted > 0 ? formatted("Passed ({} accepted)", integerText(tally.accepted)) : "Passed";
    const std::string& counts = found.empty() ? tally.text() : found;
    if (!tally.passes(failOn))
        return "Failed with " + counts;
    return tally.passes() ? "Passed with " + counts : "Not judged (--fail-on never), with " + counts;
}

std::string totalVerdictText(const std::vector<FileReport>& files, std::size_t skipped, FailOn failOn)
{
    Tally tally;
    for (const FileReport& file : files)
        tally += file.tally;
    const auto unread = static_cast<std::size_t>(std::ranges::count(files, false, &FileReport::wasRead));
    return formatted(
        "{}{} in {}{}.\n", skipped > 0 ? skippedText(skipped) + '\n' : "",
        tally.worst() ? verdictText(tally, unread > 0 ? Severity::Error : failOn) : "Passed. " + tally.text(),
        countText(files.size(), "file"), unread > 0 ? formatted("; {} could not be read", integerText(unread)) : "");
}

std::string skippedText(std::size_t skipped)
{
    if (skipped == 0)
        return {};
    return formatted("Skipped {}: hidden, not 3D, or passed over by the engine.", countText(skipped, "file"));
}

std::string findingsText(const std::vector<ListedFinding>& findings, bool showAll)
{
    std::string text;
    for (const auto run : foldRepeats(findings))
        text += runText(run, showAll);
    return text;
}

std::string moreText(std::size_t shown, std::size_t total, std::string_view indent)
{
    return shown < total ? formatted("{}... and {} more; --all lists them.\n", indent, integerText(total - shown)) : "";
}

std::string findingsJson(const FileReport& file, FailOn failOn)
{
    return jsonText(verdictJson(file, failOn));
}

std::string filesJson(const std::vector<std::string>& objects, std::size_t skipped, bool passed)
{
    std::string list;
    for (const std::string& object : objects) {
        const char* separator = list.empty() ? "\n    " : ",\n    ";
        for (const auto line : std::string_view(object).substr(0, object.size() - 1) | std::views::split('\n'))
            list.append(std::exchange(separator, "\n    ")).append(std::string_view(line));
    }
    return formatted("{{\n  \"passed\": {},\n  \"skipped\": {},\n  \"files\": [{}\n  ]\n}}\n", passed, skipped, list);
}

std::string rulesText()
{
    TextTable table;
    for (const Rule& rule : allRules())
        table.addRow({std::string(rule.id), std::string(severityName(rule.severity)), std::string(rule.summary)});
    return table.text();
}

std::string rulesJson()
{
    Json list = Json::array();
    for (const Rule& rule : allRules())
        list.push_back({{"id", rule.id}, {"severity", severityName(rule.severity)}, {"summary", rule.summary}});
    return jsonText({{"rules", std::move(list)}});
}

} // namespace pfb
