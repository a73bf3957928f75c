#pragma once

#include "app/gui/session/Job.h"
#include "core/walk/Walk.h"
#include "viewer/scene/Look.h"

#include <QElapsedTimer>
#include <QTimer>

namespace pfb::gui {

struct WalkResult {
    SharedChecked checked; ///< The walk refers to its prefab.
    walk::Walk walk;
    Report report;
    SharedLook look;
    SharedLook paths;
};

using SharedWalkResult = std::shared_ptr<const WalkResult>;

/// Walks the open prefab on a worker, but only while its result is wanted, and replays the path to a fault.
class Walker : public QObject {
    Q_OBJECT

public:
    Walker();

    /// Null while there is none for the present prefab and player.
    const SharedWalkResult& result() const { return m_result; }
    bool isWorking() const { return m_work.isRunning(); }
    bool isShown() const { return m_isShown; }
    bool isReplaying() const { return m_replayTimer.isActive(); }
    const PlayerOverrides& overrides() const { return m_overrides; }
    Player player() const;
    std::vector<SharedLook> looks() const;

    void setPrefab(const SharedChecked& prefab);
    void setOverrides(const PlayerOverrides& overrides);
    void setShown(bool isShown);
    /// Starts the walk, unless it is there or under way.
    void request();

    /// Shows only this one's path, with the player going along it.
    void replay(const Finding& finding);

signals:
    void changed();
    void shownChanged();
    void looksChanged();
    void progressed(int percent);
    void failed(const pfb::Error& error);

private:
    void restart();
    void stopReplay();
    void advanceReplay();

    SharedChecked m_prefab;
    PlayerOverrides m_overrides;
    bool m_isShown = false;
    Job<SharedWalkResult> m_work;
    SharedWalkResult m_result;

    SharedLook m_path;
    SharedLook m_traveller;
    std::vector<glm::dvec3> m_ahead; ///< What is left of the path, from its end back to the traveller.
    QTimer m_replayTimer;
    QElapsedTimer m_sinceAdvanced;
};

} // namespace pfb::gui
