#pragma once

#include "core/model/Result.h"
#include "core/rules/Rule.h"

#include <span>
#include <utility>

namespace pfb {

/// A finding that no longer needs its prefab.
struct ListedFinding : Finding {
    std::string objectPath; ///< Empty if the whole file is meant.
};

struct CheckedFile {
    std::filesystem::path file;
    std::vector<ListedFinding> findings;
    std::vector<ListedFinding> accepted;
    bool wasRead = true;
};

/// A file that could not be read gets one finding that says why.
CheckedFile checkedFile(const std::filesystem::path& file, const Result<Prefab>& prefab);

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

/// Counts findings by severity.
struct Tally {
    std::array<std::size_t, allSeverities.size()> counts{};
    std::size_t accepted = 0;

    void add(const Finding& finding) { ++counts.at(std::to_underlying(finding.severity)); }
    /// "2 errors, 1 warning", or "No problems".
    std::string text() const;
};

Tally tallyOf(const Prefab& prefab);

/// Unless `showAll` is set, only the first few of each run of repeats are listed.
std::string checkText(const std::vector<CheckedFile>& files, bool showAll);
std::string checkJson(const std::vector<CheckedFile>& files);
/// SARIF 2.1.0, which code hosts show beside a pull request.
std::string checkSarif(const std::vector<CheckedFile>& files);

std::string rulesText();
std::string rulesJson();

} // namespace pfb
