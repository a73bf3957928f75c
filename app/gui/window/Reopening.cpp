#include "app/gui/window/Reopening.h"

namespace pfb::gui {
namespace {

std::vector<std::string> pathsOf(const Prefab& prefab, const std::vector<ObjectId>& objects)
{
    std::vector<std::string> paths;
    paths.reserve(objects.size());
    for (const ObjectId object : objects)
        paths.push_back(prefab.objects[object].path);
    return paths;
}

/// A probe can be selected only once the drop has made it.
void restoreView(Session& session, Viewport& viewport, const Snapshot& snapshot)
{
    if (const auto visibility = visibilityOf(*session.document.prefab(), snapshot); session.succeeded(visibility))
        session.setVisibility(*visibility);
    if (const auto objects = objectsAt(session.scene(), snapshot.selection); session.succeeded(objects))
        session.selection.set(*objects);
    if (snapshot.camera)
        return viewport.setCamera(*snapshot.camera);
    // A new prefab has just been framed whole, from the usual direction.
    if (snapshot.direction == Camera() && snapshot.selection.empty() && !snapshot.moment && !viewport.view().hidden)
        return;
    viewport.setCamera(snapshot.direction);
    viewport.frameSelection();
}

} // namespace

std::string reopenCommand(const Session& session, const View& view)
{
    const Prefab& prefab = *session.document.prefab();
    const bool isDropping = session.player.recording() != nullptr;
    const Snapshot snapshot{.camera = view.camera,
                            .display = view.display,
                            .selection = pathsOf(session.scene(), session.selection.objects()),
                            .hidden = pathsOf(prefab, session.visibility().hidden),
                            .isolated = pathsOf(prefab, session.visibility().isolated),
                            .drop = session.player.settings(),
                            .moment = isDropping ? std::optional(session.player.time()) : std::nullopt,
                            .audit = isDropping ? AuditView::Off : session.auditor.view(),
                            .showsWalk = !isDropping && session.walker.isShown(),
                            .player = session.walker.overrides()};

    std::vector<std::string> words{"prefab-inspector"};
    if (session.comparison.result() && !session.comparison.version().empty())
        words.push_back(session.comparison.version());
    words.push_back(fullPath(prefab.file).string());
    words.append_range(flagsFor(session.document.options(), snapshot));
    return shellLine(words);
}

void restoreOnceLoaded(Session& session, Viewport& viewport, const std::filesystem::path& file,
                       const Snapshot& snapshot)
{
    session.player.setSettings(snapshot.drop);
    const auto finish = [&session, &viewport, snapshot] { restoreView(session, viewport, snapshot); };
    const auto begin = [&session, &viewport, file, snapshot, finish] {
        if (session.document.prefab()->file != file)
            return;
        viewport.setDisplay(snapshot.display);
        if (!snapshot.moment)
            return finish();
        session.player.showMoment(*snapshot.moment);
        QObject::connect(&session.player, &DropPlayer::timeChanged, &viewport, finish, Qt::SingleShotConnection);
    };
    QObject::connect(&session, &Session::prefabChanged, &viewport, begin, Qt::SingleShotConnection);
}

} // namespace pfb::gui
