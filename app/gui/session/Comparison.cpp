#include "app/gui/session/Comparison.h"

#include "core/review/Versions.h"
#include "viewer/scene/DiffLook.h"

namespace pfb::gui {
namespace {

namespace fs = std::filesystem;

SharedCompared compare(const SharedChecked& before, const SharedChecked& after)
{
    auto compared = std::make_shared<Compared>();
    compared->diff = diffPrefabs(before->prefab, before->report, after->prefab, after->report);
    compared->beforeLook = diffLook(compared->diff, Side::Before);
    compared->afterLook = diffLook(compared->diff, Side::After);
    return compared;
}

} // namespace

void Comparison::setPrefab(const SharedChecked& prefab, const LoadOptions& options, bool isReload)
{
    const bool goesOn = isReload || !m_prefab;
    m_prefab = prefab;
    m_options = options;
    goesOn ? start(m_loader, m_version) : stop();
}

void Comparison::compareWithFile(const std::string& file)
{
    std::error_code error;
    start([file](const fs::path&,
                 const LoadOptions& options) { return loadVersion(file, options).transform(checkedOffThread); },
          fs::exists(file, error) ? fullPath(file).string() : file);
}

void Comparison::compareWithRevision(const std::string& revision)
{
    start(
        [revision](const fs::path& open, const LoadOptions& options) {
            return loadAtRevision(open, revision, options).transform(checkedOffThread);
        },
        revision + ':' + fullPath(m_prefab->prefab->file).string());
}

void Comparison::compareWithPrefab(const SharedChecked& before)
{
    start([before](const fs::path&, const LoadOptions&) { return before; }, {});
}

void Comparison::stop()
{
    start({}, {});
}

void Comparison::setShowsOld(bool showsOld)
{
    m_showsOld = showsOld;
    emit viewChanged();
}

void Comparison::setFiltersOutline(bool filters)
{
    m_filtersOutline = filters;
    emit viewChanged();
}

void Comparison::start(Loader loader, std::string version)
{
    m_loader = std::move(loader);
    m_version = std::move(version);
    m_result = nullptr;
    m_work.cancel();
    const auto work = [load = m_loader, after = m_prefab, given = m_options](const JobControl& control) {
        LoadOptions options = given;
        options.reading.stop = control.stop;
        return load(after->prefab->file, options).transform([&](const SharedChecked& before) {
            return compare(before, after);
        });
    };
    if (m_loader && m_prefab)
        m_work.start(work, [this](const Result<SharedCompared>& outcome) { finish(outcome); });
    emit changed();
}

void Comparison::finish(const Result<SharedCompared>& outcome)
{
    m_result = outcome.value_or(nullptr);
    emit changed();
    if (!outcome)
        emit failed(outcome.error());
}

} // namespace pfb::gui
