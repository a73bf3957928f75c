#include "app/gui/session/Walker.h"

#include "core/rules/Policy.h"
#include "core/walk/Sites.h"
#include "viewer/scene/WalkLooks.h"

#include <ranges>

namespace pfb::gui {

namespace {

Result<SharedWalkResult> walkOffThread(const SharedChecked& prefab, const PlayerSettings& settings,
                                       const JobControl& control)
{
    return walk::walkLevel(*prefab, {settings}, control).transform([&](walk::Walk walked) -> SharedWalkResult {
        if (control.stop.stop_requested())
            return nullptr;
        auto result = std::make_shared<WalkResult>(prefab, std::move(walked));
        result->report = reportOn(*prefab, result->walk.findings);
        result->look = walkLook(*result->walk.survey, result->report.findings);
        result->paths = pathsLook(result->report.findings, settings.player);
        return freedOffThread<WalkResult>(result);
    });
}

} // namespace

Walker::Walker()
{
    m_replayTimer.setInterval(std::chrono::milliseconds(16));
    connect(&m_replayTimer, &QTimer::timeout, this, &Walker::advanceReplay);
}

Player Walker::player() const
{
    return m_prefab ? walk::settingsFor(*m_prefab->prefab, m_overrides.over(m_prefab->config->walk)).player
                    : m_overrides.over({}).player;
}

std::vector<SharedLook> Walker::looks() const
{
    std::vector<SharedLook> looks{m_result->look, m_path ? m_path : m_result->paths, m_traveller};
    std::erase(looks, nullptr);
    return looks;
}

void Walker::setPrefab(const SharedChecked& prefab)
{
    m_prefab = prefab;
    restart();
}

void Walker::setOverrides(const PlayerOverrides& overrides)
{
    m_overrides = overrides;
    restart();
}

void Walker::setShown(bool isShown)
{
    if (std::exchange(m_isShown, isShown) == isShown)
        return;
    stopReplay();
    if (isShown)
        request();
    emit shownChanged();
}

void Walker::restart()
{
    m_work.cancel();
    m_result = nullptr;
    stopReplay();
    if (m_isShown)
        request();
    emit changed();
}

void Walker::request()
{
    if (!m_prefab || m_result || isWorking())
        return;
    m_work.start(std::bind_front(walkOffThread, m_prefab, m_overrides.over(m_prefab->config->walk)),
                 [this](const Result<SharedWalkResult>& result) {
                     m_result = result.value_or(nullptr);
                     emit changed();
                     if (!result)
                         emit failed(result.error());
                 },
                 {.progress = [this](int percent) { emit progressed(percent); }});
    emit progressed(0);
}

void Walker::stopReplay()
{
    m_replayTimer.stop();
    m_path = m_traveller = nullptr;
}

void Walker::replay(const Finding& finding)
{
    stopReplay();
    m_path = pathsLook({&finding, 1}, player());
    m_ahead.assign(finding.path.rbegin(), finding.path.rend());
    if (!m_ahead.empty()) {
        m_sinceAdvanced.start();
        m_replayTimer.start();
    }
    emit looksChanged();
}

void Walker::advanceReplay()
{
    // It hurries through a long approach, and takes the last stretch at the player's own pace.
    constexpr double hurry = 0.5; // Of what is left, each second.
    double left = 0;
    for (const auto& [a, b] : m_ahead | std::views::pairwise)
        left += glm::distance(a, b);
    double travel =
        std::max(walk::speedOf(player()), left * hurry) * static_cast<double>(m_sinceAdvanced.restart()) / 1000;
    while (m_ahead.size() > 1) {
        const glm::dvec3 next = m_ahead[m_ahead.size() - 2];
        const double leg = glm::distance(m_ahead.back(), next);
        if (leg > travel) {
            m_ahead.back() = glm::mix(m_ahead.back(), next, travel / leg);
            break;
        }
        travel -= leg;
        m_ahead.pop_back();
    }
    if (m_ahead.size() == 1)
        m_replayTimer.stop();
    m_traveller = playerLook(player(), m_ahead.back());
    emit looksChanged();
}

} // namespace pfb::gui
