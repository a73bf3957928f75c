#include "app/report/ReviewTables.h"

#include "app/report/DiffReport.h"
#include "app/report/FindingsReport.h"
#include "app/report/ReviewReport.h"
#include "core/model/Text.h"

namespace pfb {

std::vector<ReviewTable> tablesOf(const FileReview& file)
{
    using Weight = ReviewRow::Weight;
    constexpr std::array weights{Weight::Other, Weight::Warning, Weight::Error};
    std::vector<ReviewTable> tables{{"Brought in"}, {"Changes"}, {"Fixed"}};
    for (const Finding& finding : file.report.findings)
        tables[0].rows.push_back({std::string(severityName(finding.severity)),
                                  finding.object ? file.diff.after->objects[*finding.object].path : "", finding.rule,
                                  finding.message + (finding.fix.empty() ? "" : " " + finding.fix),
                                  weights.at(std::to_underlying(finding.severity))});
    for (const Change& change : file.diff.changes) {
        // Of a file that is gone, its heading says enough.
        const bool isRemoval = change.kind == ChangeKind::Removed && file.status != FileReview::Status::Removed;
        tables[1].rows.push_back({std::string(changeName(change.kind)), subjectPath(file.diff, change),
                                  std::string(impactName(change.impact)), change.detail,
                                  isRemoval ? Weight::Removal : Weight::Other});
    }
    for (const Finding& finding : file.diff.fixedFindings)
        tables[2].rows.push_back({"fixed", finding.object ? file.diff.before->objects[*finding.object].path : "",
                                  finding.rule, finding.message});
    if (!file.wasCompared)
        tables[1].rows.clear();
    std::erase_if(tables, [](const ReviewTable& table) { return table.rows.empty(); });
    return tables;
}

std::string leadOf(const FileReview& file)
{
    constexpr std::array statuses{"", "A new file. ", "The file is gone. ", ""};
    std::string text = statuses.at(std::to_underlying(file.status));
    if (file.status == FileReview::Status::Renamed)
        text += formatted("Renamed from {}. ", file.oldPath.generic_string());
    if (!file.wasRead)
        return text + "It cannot be read.";
    if (!file.wasCompared)
        return text + "Its old version cannot be read, so the two were not compared.";
    text += file.diff.changes.empty() ? "The engine gets the same objects." : diffSummary(file.diff) + '.';
    if (const std::string totals = totalsChange(file.diff); !totals.empty())
        text += " Totals: " + totals + '.';
    if (!file.changedParts.empty())
        text += " It uses files that changed: " + listText({file.changedParts.begin(), file.changedParts.end()}) + '.';
    return text;
}

std::string scopeText(const Review& review)
{
    return formatted("Against {} at {}.{}{}", review.revision, review.base.substr(0, 10), review.skipped > 0 ? " " : "",
                     skippedText(review.skipped));
}

std::string reviewSummary(const Review& review)
{
    if (review.files.empty())
        return "No prefab changed";
    const Tally tally = review.tally();
    return formatted("{} changed, bringing in {}", countText(review.files.size(), "prefab"), lowerCase(tally.text()));
}

std::string_view reviewVerdict(const Review& review, FailOn failOn)
{
    if (!review.passes(failOn))
        return "failed";
    return review.passes(Severity::Error) ? "passed" : "not judged";
}

} // namespace pfb
