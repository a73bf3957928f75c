#include "app/cli/Progress.h"

#include "core/model/Text.h"
#include "core/system/System.h"

#include <cstdio>

namespace pfb::cli {

namespace {

constexpr std::chrono::milliseconds quietTime{300};
constexpr std::chrono::milliseconds betweenUpdates{100};
constexpr std::string_view wipeLine = "\r\x1b[K";

} // namespace

ProgressLine::ProgressLine(std::string activity)
    : m_activity(std::move(activity)), m_due(std::chrono::steady_clock::now() + quietTime)
{
}

ProgressLine::~ProgressLine()
{
    if (m_percent >= 0)
        std::fwrite(wipeLine.data(), 1, wipeLine.size(), stderr);
}

TaskControl ProgressLine::control()
{
    if (!system::hasTerminal())
        return {};
    return {.progress = [this](double share) { show(share); }};
}

void ProgressLine::show(double share)
{
    const std::scoped_lock lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    if (now < m_due)
        return;
    m_due = now + betweenUpdates;
    m_percent = std::max(m_percent, static_cast<int>(share * 100));
    std::fputs(formatted("{}{}: {}%", wipeLine, m_activity, m_percent).c_str(), stderr);
}

} // namespace pfb::cli
