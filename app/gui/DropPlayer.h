#pragma once

#include "core/physics/Recording.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace pfb::gui {

/// Simulates a drop on a worker, then plays the recording back in real time.
class DropPlayer : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Simulating, Playing, Paused };

    struct Traces {
        bool trails = false;
        bool contacts = false;
    };

    explicit DropPlayer(QObject* parent = nullptr);
    ~DropPlayer() override;

    State state() const { return m_state; }
    /// Null while idle or simulating.
    const SharedRecording& recording() const { return m_recording; }
    double time() const { return m_time; }
    Traces traces() const { return m_traces; }

    void setPrefab(const SharedPrefab& prefab);
    /// Starts or resumes; at the end, plays again from the start.
    void play();
    void pause();
    void reset();
    /// Pauses at a moment of the recording.
    void seek(double seconds);
    /// Discards the recording, which was made with the old ones.
    void setSettings(const DropSettings& settings);
    void setSpeed(double factor) { m_speed = factor; }
    void setTraces(Traces traces);

signals:
    void stateChanged();
    void recordingChanged();
    void timeChanged();
    void tracesChanged();

private:
    void setState(State state);
    void setTime(double seconds);
    void startPlayback();
    void tick();

    SharedPrefab m_prefab;
    SharedRecording m_recording;
    QFutureWatcher<SharedRecording> m_simulation;
    State m_state = State::Idle;
    double m_time = 0;
    double m_speed = 1;
    DropSettings m_settings;
    Traces m_traces;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace pfb::gui
