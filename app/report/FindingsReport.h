#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"
#include "core/model/Result.h"

#include <span>

namespace pfb {

/// A finding that no longer needs its prefab.
struct ListedFinding : Finding {
    std::string objectPath; ///< Empty if the whole file is meant.
    double surfaceArea = 0; ///< m². The surface itself is left out: it can be large, and no list shows it.
};

/// What one analysis found in one file.
struct FileReport {
    std::filesystem::path file;
    std::vector<ListedFinding> findings;
    std::vector<ListedFinding> accepted;
    Tally tally;
    bool wasRead = true;
    bool namesDeclarations = false; ///< A finding's source is where its fault is written, whichever file shows it.
};

FileReport fileReport(const std::filesystem::path& file, const Prefab& prefab, const Report& report);
/// Has one finding, which says why.
FileReport unreadFileReport(const std::filesystem::path& file, const Error& error);

/// Leaves a fault that many files bring in only on the one that it is written in, if that is among them.
void dropInherited(std::vector<FileReport>& reports);

/// Splits sorted findings into runs of one rule and severity, each of which is shown as one counted row.
template <typename Item>
std::vector<std::span<const Item>> foldRepeats(const std::vector<Item>& findings)
{
    std::vector<std::span<const Item>> runs;
    for (const Item& finding : findings) {
        if (!runs.empty() && runs.back().front().rule == finding.rule &&
            runs.back().front().severity == finding.severity)
            runs.back() = {runs.back().data(), runs.back().size() + 1};
        else
            runs.emplace_back(&finding, 1);
    }
    return runs;
}

/// "Passed", "Passed with 3 warnings", "Failed with 1 error, 2 warnings". `found` takes the place of the counts.
std::string verdictText(const Tally& tally, FailOn failOn = Severity::Error, const std::string& found = {});
/// The last line of a run over many files.
std::string totalVerdictText(const std::vector<FileReport>& files, std::size_t skipped, FailOn failOn);
/// "2 prefabs were skipped, since…", or nothing.
std::string skippedText(std::size_t skipped);

/// Unless `showAll` is set, only the first few of each run of repeats are listed.
std::string findingsText(const std::vector<ListedFinding>& findings, bool showAll);
/// The line that stands for the rows that are left out, if any are.
std::string moreText(std::size_t shown, std::size_t total, std::string_view indent = "  ");

/// One object with "file", "passed", "findings" and "accepted".
std::string findingsJson(const FileReport& file, FailOn failOn);
/// Wraps the JSON objects of many files.
std::string filesJson(const std::vector<std::string>& objects, std::size_t skipped, bool passed);

/// GitHub refuses a run with more.
constexpr std::size_t mostSarifResults = 25'000;
/// SARIF 2.1.0, which code hosts show beside a pull request. Past the limit it keeps the worst findings.
std::string findingsSarif(const std::vector<FileReport>& files, std::string_view analysis);

std::string rulesText();
std::string rulesJson();

} // namespace pfb
