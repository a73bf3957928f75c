#include "app/gui/session/Auditor.h"

#include "core/audit/Causes.h"
#include "core/audit/Fault.h"
#include "core/audit/Groups.h"
#include "core/audit/ranking/Ranking.h"
#include "core/rules/Policy.h"

namespace pfb::gui {
namespace {

void addRows(AuditResult& result)
{
    const Findings& findings = result.report.findings;
    std::array<std::vector<std::size_t>, 2> places; // Minded, and excused.
    for (Fold& fold : foldSymptoms(findings)) {
        if (fold.symptoms.empty() && faultOf(findings[fold.lead]))
            places.at(findings[fold.lead].excuse.empty() ? 0 : 1).push_back(fold.lead);
        else
            result.rows.push_back({std::move(fold)});
    }
    for (const std::vector<std::size_t>& some : places) {
        result.mindedRows = result.rows.size();
        for (const PlaceGroup& group : groupPlaces(*result.prefab, findings, some))
            result.rows.push_back(
                {{group.places.front(), group.places.size() > 1 ? group.places : std::vector<std::size_t>()},
                 group.places.size() > 1});
    }
}

SharedAuditResult measure(const LoadedPrefab& loaded, const AuditSettings& settings, const JobControl& control)
{
    const Prefab& prefab = *loaded.prefab;
    Audit found = audit(prefab, settings, FitDetail::Distances, control);
    if (!control.stop.stop_requested())
        rankPlaces(prefab, loaded.config->walk, settings, found.findings, control.stop);
    if (control.stop.stop_requested())
        return nullptr;
    auto result = std::make_shared<AuditResult>(
        loaded.prefab, reportOn(loaded, withCauses(prefab, std::move(found.findings))), std::move(found.fits));
    addRows(*result);
    result->allPlaces = findingsLook(prefab, result->report.findings, true);
    result->places = findingsLook(prefab, result->report.findings);
    result->fit = heatMap(prefab, result->fits, settings.tolerance);
    result->fit.prefab = freedOffThread(result->fit.prefab);
    return freedOffThread<AuditResult>(result);
}

} // namespace

void Auditor::setPrefab(const SharedChecked& prefab, bool isReload)
{
    if (!isReload || prefab->config->audit != m_prefab->config->audit)
        m_settings = prefab->config->audit;
    m_prefab = prefab;
    restart();
}

void Auditor::setSettings(const AuditSettings& settings)
{
    m_settings = settings;
    restart();
}

void Auditor::setShowingExcused(bool isOn)
{
    m_showsExcused = isOn;
    emit changed();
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
                      settings = m_settings](const JobControl& control) { return measure(*prefab, settings, control); },
                     [this](const Result<SharedAuditResult>& result) {
                         m_result = result.value_or(nullptr);
                         emit changed();
                         if (!result)
                             emit failed(result.error());
                     },
                     {.progress = [this](int percent) { emit progressed(percent); }});
    emit changed();
}

} // namespace pfb::gui
