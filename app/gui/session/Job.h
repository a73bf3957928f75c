#pragma once

#include "core/model/Prefab.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <stop_token>
#include <thread>

namespace pfb::gui {

/// For loads and simulations. Qt3D runs its frames on the global pool, so long work there would stall the viewport.
QThreadPool* workerPool();

/// The same value, which is freed on a thread of its own: freeing a large prefab would stall the window.
template <typename Value>
std::shared_ptr<const Value> freedOffThread(std::shared_ptr<const Value> value)
{
    const Value* const pointer = value.get();
    return {pointer,
            [owner = std::move(value)](const Value*) mutable { std::thread([last = std::move(owner)] {}).detach(); }};
}

inline SharedPrefab sharedOffThread(Prefab prefab)
{
    return freedOffThread(shared(std::move(prefab)));
}

/// What running work may ask and tell.
struct JobControl {
    std::stop_token stop;
    std::function<void(const QString&)> report;
};

/// Work on another thread, of which only the latest counts. Its callbacks run on the thread that started it.
template <typename Value>
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool isRunning() const { return m_watcher != nullptr; }

    /// `work` may outlive the job, so it must own all that it uses.
    void start(std::function<Value(const JobControl&)> work, std::function<void(Value)> done,
               const std::function<void(const QString&)>& reported = {})
    {
        cancel();
        m_stop = {};
        m_watcher = new QFutureWatcher<Value>;
        QObject::connect(m_watcher, &QFutureWatcherBase::finished, [this, done = std::move(done)] {
            Value value = m_watcher->result();
            cancel();
            done(std::move(value));
        });
        if (reported)
            QObject::connect(m_watcher, &QFutureWatcherBase::progressTextChanged, reported);
        m_watcher->setFuture(QtConcurrent::run(
            workerPool(), [work = std::move(work), stop = m_stop.get_token()](QPromise<Value>& promise) {
                int reports = 0;
                promise.addResult(
                    work({stop, [&](const QString& text) { promise.setProgressValueAndText(++reports, text); }}));
            }));
    }

    void cancel()
    {
        if (auto* watcher = std::exchange(m_watcher, nullptr)) {
            m_stop.request_stop();
            watcher->disconnect();
            watcher->cancel();
            watcher->deleteLater();
        }
    }

private:
    QFutureWatcher<Value>* m_watcher = nullptr;
    std::stop_source m_stop;
};

} // namespace pfb::gui
