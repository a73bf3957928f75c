#include "app/gui/Comparison.h"

#include "app/gui/Workers.h"
#include "core/review/Versions.h"
#include "viewer/scene/DiffLook.h"

#include <QtConcurrentRun>

namespace pfb::gui {
namespace {

SharedCompared compare(Prefab before, const SharedPrefab& after)
{
    auto compared = std::make_shared<Compared>();
    compared->diff = diffPrefabs(std::make_shared<const Prefab>(std::move(before)), after);
    compared->beforeLook = diffLook(compared->diff, Side::Before);
    compared->afterLook = diffLook(compared->diff, Side::After);
    return compared;
}

} // namespace

Comparison::Comparison(QObject* parent) : QObject(parent)
{
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        if (!std::exchange(m_isWorking, false))
            return;
        const Result<SharedCompared> outcome = m_work.result();
        m_result = outcome.value_or(nullptr);
        emit changed();
        if (!outcome)
            emit failed(outcome.error());
    });
}

void Comparison::setPrefab(const SharedPrefab& prefab, const LoadOptions& options)
{
    const bool goesOn = !m_prefab || m_prefab->file == prefab->file;
    m_prefab = prefab;
    m_options = options;
    start(goesOn ? m_loader : Loader());
}

void Comparison::compareWithFile(const std::string& file)
{
    start([file](const std::filesystem::path&, const LoadOptions& options) { return loadVersion(file, options); });
}

void Comparison::compareWithRevision(const std::string& revision)
{
    start([revision](const std::filesystem::path& open, const LoadOptions& options) {
        return loadAtRevision(open, revision, options);
    });
}

void Comparison::stop()
{
    start({});
}

void Comparison::start(Loader loader)
{
    m_loader = std::move(loader);
    m_result = nullptr;
    m_isWorking = m_loader && m_prefab;
    if (m_isWorking)
        m_work.setFuture(QtConcurrent::run(workerPool(), [load = m_loader, after = m_prefab, options = m_options] {
            return load(after->file, options).map([&](Prefab&& before) { return compare(std::move(before), after); });
        }));
    emit changed();
}

} // namespace pfb::gui
