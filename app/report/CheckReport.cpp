#include "app/report/CheckReport.h"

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

std::vector<ListedFinding> listed(const Prefab& prefab, const std::vector<Finding>& findings)
{
    std::vector<ListedFinding> result;
    result.reserve(findings.size());
    for (const Finding& finding : findings)
        result.push_back({finding, finding.object ? prefab.objects[*finding.object].path : ""});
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
    if (shown < run.size())
        text += formatted("    ... and {} more; --all lists them.\n", integerText(run.size() - shown));
    return text;
}

Json findingsJson(const std::vector<ListedFinding>& findings)
{
    Json list = Json::array();
    for (const ListedFinding& finding : findings)
        list.push_back(findingJson(finding, finding.object ? Json(finding.objectPath) : Json()));
    return list;
}

} // namespace

CheckedFile checkedFile(const std::filesystem::path& file, const Result<Prefab>& prefab)
{
    if (prefab)
        return {file, listed(*prefab, prefab->findings), listed(*prefab, prefab->accepted)};
    Findings findings;
    report(findings, rules::unreadable, std::nullopt, prefab.error().message(), "Put that right, then check again.");
    return {file, {{findings.front()}}, {}, false};
}

std::string Tally::text() const
{
    std::vector<std::string> parts;
    for (const Severity severity : allSeverities)
        if (const std::size_t count = counts.at(std::to_underlying(severity)))
            parts.push_back(countText(count, severityName(severity)));
    if (parts.empty())
        parts.emplace_back("No problems");
    return formatted("{}{}", joined(parts), accepted > 0 ? formatted(" ({} accepted)", accepted) : "");
}

Tally tallyOf(const Prefab& prefab)
{
    Tally tally{.accepted = prefab.accepted.size()};
    for (const Finding& finding : prefab.findings)
        tally.add(finding);
    return tally;
}

std::string checkText(const std::vector<CheckedFile>& files, bool showAll)
{
    std::string text;
    Tally tally;
    for (const CheckedFile& file : files) {
        tally.accepted += file.accepted.size();
        if (file.findings.empty())
            continue;
        text += printable(file.file.string()) + '\n';
        for (const auto run : foldRepeats(file.findings))
            text += runText(run, showAll);
        for (const Finding& finding : file.findings)
            tally.add(finding);
        text += '\n';
    }
    return text + formatted("{} in {}.\n", tally.text(), countText(files.size(), "file"));
}

std::string checkJson(const std::vector<CheckedFile>& files)
{
    Json list = Json::array();
    for (const CheckedFile& file : files)
        list.push_back({{"file", file.file.string()},
                        {"findings", findingsJson(file.findings)},
                        {"accepted", findingsJson(file.accepted)}});
    return indentedJsonText({{"files", std::move(list)}});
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
