#pragma once

#include "core/tasks/Parallel.h"

#include <chrono>
#include <mutex>
#include <string>

namespace pfb::cli {

/// A line on standard error that says how far a long command is, and is wiped at the end. Only a terminal gets it.
class ProgressLine {
public:
    explicit ProgressLine(std::string activity);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// For work that ends before this line does.
    TaskControl control();

private:
    void show(double share);

    std::string m_activity;
    std::mutex m_mutex;
    std::chrono::steady_clock::time_point m_due;
    int m_percent = -1; ///< Negative until it has been shown.
};

} // namespace pfb::cli
