#pragma once

#include "app/gui/session/Job.h"
#include "core/physics/Recording.h"

#include <QElapsedTimer>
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

    DropPlayer();

    State state() const { return m_state; }
    /// Null while idle or simulating.
    const SharedRecording& recording() const { return m_recording; }
    /// The recording's findings, after the project's severities and exceptions.
    const Report& report() const { return m_report; }
    double time() const { return m_time; }
    const DropSettings& settings() const { return m_settings; }
    Traces traces() const { return m_traces; }

    void setPrefab(const SharedChecked& prefab);
    /// Starts or resumes; at the end, plays again from the start.
    void play();
    /// Simulates, and stays paused at a moment.
    void showMoment(double seconds);
    /// Starts a drop of one probe, with the other settings as given.
    void dropProbeAt(const glm::dvec3& point, DropSettings settings);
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
    void settingsChanged();
    void progressed(int percent);
    void failed(const pfb::Error& error);

private:
    void setState(State state);
    void setTime(double seconds);
    void simulateThen(State state, double seconds);
    void tick();

    SharedChecked m_prefab;
    SharedRecording m_recording;
    Report m_report;
    Job<SharedRecording> m_simulation;
    State m_state = State::Idle;
    double m_time = 0;
    double m_speed = 1;
    DropSettings m_settings;
    Traces m_traces;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace pfb::gui
