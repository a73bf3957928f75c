#pragma once

#include "app/cli/Commands.h"
#include "app/report/FindingsReport.h"
#include "core/tasks/Parallel.h"

namespace pfb::cli {

struct Analysed {
    FileReport report;
    std::string output;  ///< In the command's format, without the verdict. Not used for SARIF and CSV.
    std::string verdict; ///< For when it is the only file.
};

struct Analysis {
    std::string_view name;
    std::string_view activity; ///< For the progress line.
    /// Whether one file is reported on its own, and not as a list of one.
    bool hasSingleForm = true;
    std::function<Result<Analysed>(const std::filesystem::path&, LoadedPrefab, const TaskControl&)> run;
    /// In place of `Analysed::output`, for an analysis whose findings do not depend on where a prefab is put.
    std::function<std::string(const FileReport&)> print;
    /// Of an analysis that has that format.
    std::function<std::string(const std::vector<FileReport>&)> csv;
};

bool namesOneFile(const AnalysisCommand& command);

/// Runs an analysis on each file that a command names, prints the reports and the verdict, and gives the exit status.
Result<Exit> runAnalysis(const AnalysisCommand& command, const Analysis& analysis);

} // namespace pfb::cli
