#include "app/gui/DropPlayer.h"

#include "app/gui/Workers.h"
#include "core/physics/Drop.h"

#include <QtConcurrentRun>

namespace pfb::gui {
namespace {

void record(QPromise<SharedRecording>& promise, const SharedPrefab& prefab, const DropSettings& settings)
{
    promise.addResult(std::make_shared<const Recording>(
        simulate(stageDrop(*prefab, settings), [&] { return promise.isCanceled(); })));
}

} // namespace

DropPlayer::DropPlayer(QObject* parent) : QObject(parent)
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(std::chrono::milliseconds(16));
    connect(&m_ticker, &QTimer::timeout, this, &DropPlayer::tick);
    connect(&m_simulation, &QFutureWatcherBase::finished, this, &DropPlayer::startPlayback);
}

DropPlayer::~DropPlayer()
{
    m_simulation.cancel();
}

void DropPlayer::setPrefab(const SharedPrefab& prefab)
{
    m_prefab = prefab;
    reset();
}

void DropPlayer::play()
{
    if (m_state == State::Idle && m_prefab) {
        m_simulation.setFuture(QtConcurrent::run(workerPool(), record, m_prefab, m_settings));
        setState(State::Simulating);
    } else if (m_state == State::Paused) {
        if (m_time >= m_recording->duration)
            setTime(0);
        setState(State::Playing);
    }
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
}

void DropPlayer::setTraces(Traces traces)
{
    m_traces = traces;
    emit tracesChanged();
}

void DropPlayer::startPlayback()
{
    if (m_state != State::Simulating || m_simulation.isCanceled())
        return;
    m_recording = m_simulation.result();
    setState(State::Playing);
    emit recordingChanged();
    setTime(0);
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
