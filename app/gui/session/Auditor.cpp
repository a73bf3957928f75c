#include "app/gui/session/Auditor.h"

namespace pfb::gui {
namespace {

SharedAuditResult measure(const SharedPrefab& prefab, const AuditSettings& settings, const JobControl& control)
{
    auto result = std::make_shared<AuditResult>();
    result->prefab = prefab;
    result->audit = audit(*prefab, settings, {.keepsDistances = true, .stop = control.stop});
    if (control.stop.stop_requested())
        return nullptr;
    result->places = regionLook(*prefab, result->audit);
    result->fit = heatMap(*prefab, result->audit, settings.tolerance);
    result->fit.prefab = freedOffThread(result->fit.prefab);
    return freedOffThread<AuditResult>(result);
}

} // namespace

void Auditor::setPrefab(const SharedPrefab& prefab, bool isReload)
{
    if (!isReload || auditSettingsOf(*prefab) != auditSettingsOf(*m_prefab))
        m_settings = auditSettingsOf(*prefab);
    m_prefab = prefab;
    restart();
}

void Auditor::setSettings(const AuditSettings& settings)
{
    m_settings = settings;
    restart();
}

void Auditor::setView(AuditView view)
{
    if (std::exchange(m_view, view) == view)
        return;
    if (!m_result && (view == AuditView::Off || !isWorking()))
        restart();
    emit viewChanged();
}

void Auditor::restart()
{
    m_work.cancel();
    m_result = nullptr;
    if (m_prefab && m_view != AuditView::Off)
        m_work.start([prefab = m_prefab,
                      settings = m_settings](const JobControl& control) { return measure(prefab, settings, control); },
                     [this](SharedAuditResult result) {
                         m_result = std::move(result);
                         emit changed();
                     });
    emit changed();
}

} // namespace pfb::gui
