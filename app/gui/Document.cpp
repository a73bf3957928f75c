#include "app/gui/Document.h"

#include "app/gui/Theme.h"
#include "app/gui/Workers.h"

#include <QtConcurrentRun>

namespace pfb::gui {
namespace {

QString activityOf(LoadStage stage)
{
    switch (stage) {
    case LoadStage::Reading: return Document::tr("Reading %1…");
    case LoadStage::Parsing: return Document::tr("Parsing %1…");
    case LoadStage::PreparingMeshes: return Document::tr("Preparing the meshes of %1…");
    case LoadStage::Building: return Document::tr("Building %1…");
    }
    return {};
}

void load(QPromise<Result<SharedPrefab>>& promise, const std::filesystem::path& file, LoadOptions options)
{
    options.progress = [&](LoadStage stage) {
        promise.setProgressValueAndText(static_cast<int>(stage) + 1,
                                        activityOf(stage).arg(toQt(file.filename().string())));
    };
    promise.addResult(
        loadPrefab(file, options).map([](Prefab prefab) { return std::make_shared<const Prefab>(std::move(prefab)); }));
}

} // namespace

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_load, &QFutureWatcherBase::progressTextChanged, this, &Document::progressed);
    connect(&m_load, &QFutureWatcherBase::finished, this, &Document::finishLoad);
}

void Document::open(const std::filesystem::path& file, const LoadOptions& options)
{
    m_wantedOptions = options;
    m_isLoading = true;
    m_load.setFuture(QtConcurrent::run(workerPool(), load, file, options));
    emit progressed(activityOf(LoadStage::Reading).arg(toQt(file.filename().string())));
}

void Document::finishLoad()
{
    m_isLoading = false;
    const Result<SharedPrefab> result = m_load.result();
    if (!result) {
        emit failed(result.error());
        return;
    }
    const bool isReload = (*result)->file == m_prefab->file && m_wantedOptions.upAxis == m_options.upAxis;
    m_options = m_wantedOptions;
    m_prefab = *result;
    emit loaded(isReload);
}

} // namespace pfb::gui
