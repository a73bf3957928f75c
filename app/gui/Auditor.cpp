#include "app/gui/Auditor.h"

#include "app/gui/Workers.h"

#include <QtConcurrentRun>

namespace pfb::gui {
namespace {

void measure(QPromise<SharedAuditResult>& promise, const SharedPrefab& prefab, const AuditSettings& settings)
{
    auto result = std::make_shared<AuditResult>();
    result->prefab = prefab;
    result->audit =
        audit(*prefab, settings, {.keepsDistances = true, .cancelled = [&] { return promise.isCanceled(); }});
    if (promise.isCanceled())
        return;
    result->places = regionLook(*prefab, result->audit);
    result->fit = heatMap(*prefab, result->audit, settings.tolerance);
    promise.addResult(SharedAuditResult(std::move(result)));
}

} // namespace

Auditor::Auditor(QObject* parent) : QObject(parent)
{
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (!m_isWorking || m_work.isCanceled())
            return;
        m_isWorking = false;
        m_result = m_work.result();
        emit changed();
    });
}

Auditor::~Auditor()
{
    m_work.cancel();
}

void Auditor::start(const SharedPrefab& prefab, const AuditSettings& settings)
{
    m_work.cancel();
    m_result = nullptr;
    m_isWorking = true;
    m_work.setFuture(QtConcurrent::run(workerPool(), measure, prefab, settings));
    emit changed();
}

void Auditor::clear()
{
    m_work.cancel();
    m_result = nullptr;
    m_isWorking = false;
    emit changed();
}

} // namespace pfb::gui
