#include "app/report/DiffReport.h"

#include "app/report/Json.h"
#include "app/report/Terminal.h"
#include "core/model/Measure.h"
#include "core/model/Text.h"

#include <map>
#include <utility>

namespace pfb {
namespace {

constexpr std::array<std::pair<const char*, std::size_t Totals::*>, 5> totalNames{
    {{"objects", &Totals::objects},
     {"shapes", &Totals::shapes},
     {"dynamic bodies", &Totals::dynamicBodies},
     {"triangles", &Totals::triangles},
     {"materials", &Totals::materials}}};

std::string findingsTable(const char* title, const Prefab& prefab, const std::vector<Finding>& findings)
{
    TextTable table;
    for (const Finding& finding : findings)
        table.addRow({std::string(severityName(finding.severity)), finding.rule,
                      finding.object ? prefab.objects[*finding.object].path : "(whole file)", finding.message});
    return findings.empty() ? "" : formatted("{}\n{}", title, table.text("  "));
}

Json findingsList(const Prefab& prefab, const std::vector<Finding>& findings)
{
    Json list = Json::array();
    for (const Finding& finding : findings)
        list.push_back(findingJson(finding, pathJson(prefab, finding.object)));
    return list;
}

} // namespace

std::string_view impactName(Impact impact)
{
    constexpr std::array names{"", "collision", "field"};
    return names.at(std::to_underlying(impact));
}

std::string subjectPath(const Diff& diff, const Change& change)
{
    const Object* subject = diff.subjectOf(change);
    return subject ? subject->path : "(whole scene)";
}

std::string diffSummary(const Diff& diff)
{
    std::map<ChangeKind, std::size_t> counts;
    std::size_t withImpact = 0;
    for (const Change& change : diff.changes) {
        ++counts[change.kind];
        withImpact += change.impact != Impact::None ? 1 : 0;
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        parts.push_back(countText(count, changeName(kind), changeName(kind)));
    if (parts.empty())
        return "No changes";
    return formatted("{}: {}{}", countText(diff.changes.size(), "change"), joined(parts),
                     withImpact > 0 ? formatted("; {} to collision or fields", integerText(withImpact)) : "");
}

std::string totalsChange(const Diff& diff)
{
    const Totals before = totalsOf(*diff.before);
    const Totals after = totalsOf(*diff.after);
    std::vector<std::string> parts;
    for (const auto& [name, total] : totalNames)
        if (before.*total != after.*total)
            parts.push_back(formatted("{} {} → {}", name, integerText(before.*total), integerText(after.*total)));
    return joined(parts);
}

std::string diffText(const Diff& diff, const Findings& unread)
{
    TextTable table;
    for (const Change& change : diff.changes)
        table.addRow({std::string(changeName(change.kind)), subjectPath(diff, change),
                      change.impact == Impact::None ? "" : formatted("[{}]", impactName(change.impact)),
                      change.detail});
    const std::string totals = totalsChange(diff);
    return table.text() + findingsTable("New findings", *diff.after, diff.newFindings) +
           findingsTable("Fixed findings", *diff.before, diff.fixedFindings) +
           findingsTable("Not compared", *diff.after, unread) + (totals.empty() ? "" : "Totals: " + totals + ".\n") +
           diffSummary(diff) +
           (unread.empty() ? ".\n" : formatted(", but {} could not be compared.\n", countText(unread.size(), "part")));
}

std::string diffJson(const Diff& diff, const Findings& unread)
{
    Json changes = Json::array();
    for (const Change& change : diff.changes)
        changes.push_back(
            {{"object", change.after ? pathJson(*diff.after, change.after) : pathJson(*diff.before, change.before)},
             {"change", changeName(change.kind)},
             {"detail", change.detail},
             {"was", pathJson(*diff.before, change.before)},
             {"affects", change.impact == Impact::None ? Json() : Json(impactName(change.impact))}});
    const Totals before = totalsOf(*diff.before);
    const Totals after = totalsOf(*diff.after);
    Json totals;
    for (const auto& [name, total] : totalNames)
        totals[name] = {before.*total, after.*total};
    return jsonText({{"changes", std::move(changes)},
                     {"totals", std::move(totals)},
                     {"newFindings", findingsList(*diff.after, diff.newFindings)},
                     {"fixedFindings", findingsList(*diff.before, diff.fixedFindings)},
                     {"notCompared", findingsList(*diff.after, unread)}});
}

} // namespace pfb
