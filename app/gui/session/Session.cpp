#include "app/gui/session/Session.h"

#include <QAction>

namespace pfb::gui {
namespace {

Visibility carriedOver(const Visibility& visibility, const std::vector<std::optional<ObjectId>>& partners)
{
    return {carried(visibility.hidden, partners), carried(visibility.isolated, partners)};
}

} // namespace

Session::Session(ReadOptions reading) : m_reading(std::move(reading))
{
    connect(&document, &Document::loaded, this, &Session::adopt);
    connect(&document, &Document::failed, this, &Session::failed);
    connect(&comparison, &Comparison::failed, this, &Session::failed);
    connect(&auditor, &Auditor::failed, this, &Session::failed);
    connect(&walker, &Walker::failed, this, &Session::failed);
    connect(&play, &Play::failed, this, &Session::failed);
    connect(&player, &DropPlayer::failed, this, &Session::failed);
    connect(&player, &DropPlayer::recordingChanged, this, [this] {
        if (!player.recording() && !m_isAdopting)
            selection.set(selectedInPrefab());
    });
    connect(&auditor, &Auditor::viewChanged, this, [this] {
        if (auditor.view() != AuditView::Off)
            player.reset();
    });

    connect(&walker, &Walker::shownChanged, this, [this] {
        if (walker.isShown())
            player.reset();
    });
    connect(&play, &Play::toggled, &player, &DropPlayer::reset);

    for (const auto signal : {&Walker::changed, &Walker::shownChanged, &Walker::looksChanged})
        connect(&walker, signal, this, &Session::announceContent);
    for (const auto signal : {&Play::toggled, &Play::moved})
        connect(&play, signal, this, &Session::announceContent);
    connect(&selection, &Selection::changed, this, &Session::announceContent);
    connect(&player, &DropPlayer::timeChanged, this, &Session::announceContent);
    connect(&player, &DropPlayer::tracesChanged, this, &Session::announceContent);
    connect(&auditor, &Auditor::changed, this, &Session::announceContent);
    connect(&auditor, &Auditor::viewChanged, this, &Session::announceContent);
    connect(&comparison, &Comparison::changed, this, &Session::announceContent);
    connect(&comparison, &Comparison::viewChanged, this, &Session::announceContent);
}

const Prefab& Session::scene() const
{
    return player.recording() ? *player.recording()->setup.scene : *document.prefab();
}

Content Session::content() const
{
    Content content{.prefab = document.prefab(), .selection = selection.objects(), .hidden = m_hidden};
    if (play.isOn()) {
        content.selection.clear();
        content.looks = play.looks();
    } else if (const SharedRecording& recording = player.recording()) {
        const DropPlayer::Traces traces = player.traces();
        content.prefab = recording->setup.scene;
        content.motions = std::make_shared<const Motions>(recording->motionsAt(player.time()));
        content.looks = {traceLook(*recording, player.time(), traces.trails, traces.contacts)};
    } else if (const SharedAuditResult& result = auditor.result(); result && auditor.view() != AuditView::Off) {
        const bool showsFit = auditor.view() == AuditView::Fit;
        content.prefab = showsFit ? result->fit.prefab : result->prefab;
        content.looks = {showsFit ? result->fit.look : auditor.placesLook()};
    } else if (walker.result() && walker.isShown()) {
        content.looks = walker.looks();
    } else if (const SharedCompared& compared = comparison.result(); comparison.showsOld()) {
        const Diff& diff = compared->diff;
        content = {.prefab = diff.before,
                   .selection = carried(selection.objects(), diff.matching.oldOfNew),
                   .hidden = carriedOver(m_visibility, diff.matching.oldOfNew).hiddenObjects(*diff.before),
                   .looks = {compared->beforeLook}};
    } else if (compared) {
        content.looks = {compared->afterLook};
    }
    return content;
}

bool Session::isSettled() const
{
    return !document.isLoading() && !auditor.isWorking() && !walker.isWorking() && !walker.isReplaying() &&
           !comparison.isWorking() &&
           (player.state() == DropPlayer::State::Idle || player.state() == DropPlayer::State::Paused);
}

bool Session::cancelWork()
{
    if (document.isLoading())
        document.cancel();
    else if (player.state() == DropPlayer::State::Simulating)
        player.reset();
    else
        return false;
    return true;
}

void Session::setVisibility(Visibility visibility)
{
    m_visibility = std::move(visibility);
    m_hidden = m_visibility.hiddenObjects(*document.prefab());
    emit visibilityChanged();
    announceContent();
}

std::vector<ObjectId> Session::selectedInPrefab() const
{
    std::vector<ObjectId> objects = selection.objects();
    std::erase_if(objects, [this](ObjectId object) { return object >= document.prefab()->objects.size(); });
    return objects;
}

void Session::focus(std::vector<ObjectId> objects, const std::vector<Bounds>& boxes)
{
    selection.set(std::move(objects));
    emit frameWanted(boxes);
}

void Session::adopt(const LoadEvent& load)
{
    const SharedChecked& prefab = document.checked();
    const Matching none;
    const Matching& matching = load.diff ? load.diff->matching : none;

    m_isAdopting = true;
    {
        const QSignalBlocker untilAllAgree(selection);
        selection.set(carried(selection.objects(), matching.newOfOld));
    }
    m_visibility = carriedOver(m_visibility, matching.newOfOld);
    m_hidden = m_visibility.hiddenObjects(*prefab->prefab);
    play.stop();
    player.setPrefab(prefab);
    walker.setPrefab(prefab);
    auditor.setPrefab(prefab, load.diff != nullptr);
    comparison.setPrefab(prefab, document.options(), load.diff != nullptr);
    m_isAdopting = false;

    emit contentChanged();
    emit prefabChanged(load);
}

void Session::announceContent()
{
    if (!m_isAdopting)
        emit contentChanged();
}

void enableOnceOpen(const Session& session, const QList<QAction*>& commands)
{
    for (QAction* command : commands) {
        command->setEnabled(false);
        QObject::connect(
            &session, &Session::prefabChanged, command, [command] { command->setEnabled(true); },
            Qt::SingleShotConnection);
    }
}

} // namespace pfb::gui
