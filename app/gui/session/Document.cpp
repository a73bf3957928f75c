#include "app/gui/session/Document.h"

namespace pfb::gui {
namespace {

namespace fs = std::filesystem;

QString activityOf(LoadStage stage, const fs::path& file)
{
    const QString name = QString::fromStdString(file.filename().string());
    switch (stage) {
    case LoadStage::Reading: return Document::tr("Reading %1…").arg(name);
    case LoadStage::Parsing: return Document::tr("Parsing %1…").arg(name);
    case LoadStage::Building: return Document::tr("Building %1…").arg(name);
    }
    return {};
}

Stamps withoutFolders(Stamps stamps)
{
    std::erase_if(stamps, [](const auto& entry) { return entry.second.isFolder; });
    return stamps;
}

} // namespace

bool readAlike(const LoadOptions& a, const LoadOptions& b)
{
    return a.import == b.import && a.placement == b.placement;
}

Document::Document()
{
    connect(&m_watch, &FileWatch::changed, this, &Document::followSave);
}

std::set<fs::path> Document::files() const
{
    std::set<fs::path> paths;
    for (const auto& entry : m_watch.stamps())
        paths.insert(entry.first);
    return paths;
}

void Document::open(const fs::path& file, const LoadOptions& options)
{
    start(file, options, Cause::User);
}

void Document::start(const fs::path& file, const LoadOptions& options, Cause cause)
{
    m_load.start([=, current = m_checked](const JobControl& control) { return load(file, options, *current, control); },
                 [=, this](Result<Outcome> outcome) {
                     finish(file, options, cause,
                            outcome ? std::move(*outcome) : Outcome{failure(file, outcome.error().cause)});
                 },
                 {.activity = [this](const QString& activity) { emit activityChanged(activity); }});
    emit activityChanged(activityOf(LoadStage::Reading, file));
}

void Document::cancel()
{
    m_load.cancel();
    emit activityChanged({});
    if (m_wasSavedMeanwhile)
        followSave();
}

Document::Outcome Document::load(const fs::path& file, LoadOptions options, const CheckedPrefab& current,
                                 const JobControl& control)
{
    StampingSource source;
    options.source = &source;
    options.reading.stop = control.stop;
    options.reading.progress = [&](LoadStage stage) { control.announce(activityOf(stage, file)); };
    Outcome outcome{requireApplicable(options.import, {file})
                        .and_then([&] { return openPrefab(file, options); })
                        .transform(checkedOffThread)};
    if (outcome.prefab && fullPath(file) == fullPath(current.prefab->file))
        outcome.diff = std::make_shared<const Diff>(
            diffPrefabs(current.prefab, current.report, (*outcome.prefab)->prefab, (*outcome.prefab)->report));
    outcome.stamps = source.stamps();
    return outcome;
}

void Document::finish(const fs::path& file, const LoadOptions& options, Cause cause, Outcome outcome)
{
    const bool wasSaved = std::exchange(m_wasSavedMeanwhile, false);
    const Stamps files = outcome.prefab ? withoutFolders(outcome.stamps) : Stamps();
    // Something else was saved in a folder that is searched, as for textures. That must not end a drop.
    if (std::exchange(m_filesShown, files) == files && outcome.prefab && cause == Cause::Save) {
        m_watch.watch(std::move(outcome.stamps));
        emit activityChanged({});
        return;
    }

    const LoadEvent load{outcome.diff, m_checked, !readAlike(options, m_options)};
    if (outcome.prefab || !isOpen()) {
        m_watchedFile = file;
        m_options = options;
        m_checked = outcome.prefab.value_or(m_checked);
        m_watch.watch(std::move(outcome.stamps));
    } else if (fullPath(file) == fullPath(m_watchedFile)) {
        // A load that fails has not got to all the files that the prefab on screen came from.
        outcome.stamps.insert(m_watch.stamps().begin(), m_watch.stamps().end());
        m_watch.watch(std::move(outcome.stamps));
    } else if (wasSaved) {
        reload();
    }

    if (!isLoading())
        emit activityChanged({});
    if (outcome.prefab)
        emit loaded(load);
    else
        emit failed(outcome.prefab.error());
}

/// A save must not supersede what the user asked for. The stamps of that load will show whether it saw the save.
void Document::followSave()
{
    m_wasSavedMeanwhile = isLoading();
    if (!isLoading())
        start(m_watchedFile, m_options, Cause::Save);
}

} // namespace pfb::gui
