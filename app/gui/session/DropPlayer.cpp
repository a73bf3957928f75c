#include "app/gui/session/DropPlayer.h"

#include "core/physics/Drop.h"
#include "core/rules/Policy.h"

namespace pfb::gui {

DropPlayer::DropPlayer()
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(std::chrono::milliseconds(16));
    connect(&m_ticker, &QTimer::timeout, this, &DropPlayer::tick);
}

void DropPlayer::setPrefab(const SharedChecked& prefab)
{
    m_prefab = prefab;
    reset();
}

void DropPlayer::play()
{
    if (m_state == State::Idle && m_prefab) {
        simulateThen(State::Playing, 0);
    } else if (m_state == State::Paused) {
        if (m_time >= m_recording->duration)
            setTime(0);
        setState(State::Playing);
    }
}

void DropPlayer::showMoment(double seconds)
{
    simulateThen(State::Paused, seconds);
}

void DropPlayer::dropProbeAt(const glm::dvec3& point, DropSettings settings)
{
    settings.mode = DropMode::Point;
    settings.point = point;
    setSettings(settings);
    play();
}

void DropPlayer::pause()
{
    if (m_state == State::Playing)
        setState(State::Paused);
}

void DropPlayer::reset()
{
    m_simulation.cancel();
    m_recording = nullptr;
    m_report = {};
    setState(State::Idle);
    emit recordingChanged();
    setTime(0);
}

void DropPlayer::seek(double seconds)
{
    if (!m_recording)
        return;
    pause();
    setTime(std::clamp(seconds, 0.0, m_recording->duration));
}

void DropPlayer::setSettings(const DropSettings& settings)
{
    m_settings = settings;
    reset();
    emit settingsChanged();
}

void DropPlayer::setTraces(Traces traces)
{
    m_traces = traces;
    emit tracesChanged();
}

void DropPlayer::simulateThen(State state, double seconds)
{
    const auto record = [prefab = m_prefab, settings = m_settings](const JobControl& control) {
        DropSetup setup = setUpDrop(*prefab->prefab, settings);
        setup.scene = freedOffThread(setup.scene);
        return freedOffThread(std::make_shared<const Recording>(simulate(std::move(setup), control)));
    };
    m_simulation.start(record,
                       [this, state, seconds](const Result<SharedRecording>& recording) {
                           if (!recording) {
                               reset();
                               emit failed(recording.error());
                               return;
                           }
                           m_recording = *recording;
                           m_report = reportOn(*m_prefab, m_recording->findings);
                           setState(state);
                           emit recordingChanged();
                           setTime(std::clamp(seconds, 0.0, m_recording->duration));
                       },
                       {.progress = [this](int percent) { emit progressed(percent); }});
    setState(State::Simulating);
}

void DropPlayer::tick()
{
    setTime(std::min(m_time + static_cast<double>(m_sinceTick.restart()) / 1000 * m_speed, m_recording->duration));
    if (m_time >= m_recording->duration)
        pause();
}

void DropPlayer::setState(State state)
{
    m_state = state;
    m_sinceTick.start();
    if (state == State::Playing)
        m_ticker.start();
    else
        m_ticker.stop();
    emit stateChanged();
}

void DropPlayer::setTime(double seconds)
{
    m_time = seconds;
    emit timeChanged();
}

} // namespace pfb::gui
