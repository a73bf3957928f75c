#pragma once

#include "core/model/Result.h"
#include "core/rules/Checks.h"
#include "core/tasks/Parallel.h"

#include <QFutureWatcher>
#include <QPromise>

namespace pfb::gui {

/// The same value, which is freed in the background: freeing a large prefab would stall the window.
template <typename Value>
std::shared_ptr<const Value> freedOffThread(std::shared_ptr<const Value> value)
{
    const Value* const pointer = value.get();
    return {pointer,
            [owner = std::move(value)](const Value*) mutable { runInBackground([last = std::move(owner)] {}); }};
}

inline SharedChecked checkedOffThread(LoadedPrefab loaded)
{
    loaded.prefab = freedOffThread(loaded.prefab);
    return freedOffThread(std::make_shared<const CheckedPrefab>(check(std::move(loaded))));
}

/// What running work may ask and tell.
struct JobControl : TaskControl {
    std::function<void(const QString&)> announce; ///< What it is doing now.
};

struct JobListeners {
    std::function<void(const QString&)> activity;
    std::function<void(int percent)> progress;
};

/// Work in the background, of which only the latest counts. Its callbacks run on the thread that started it.
template <typename Value>
class Job {
public:
    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    bool isRunning() const { return m_watcher != nullptr; }

    /// `work` may outlive the job, so it must own all that it uses. If it throws, `done` gets the error.
    void start(std::function<Result<Value>(const JobControl&)> work, std::function<void(Result<Value>)> done,
               const JobListeners& listeners = {})
    {
        cancel();
        m_stop = {};
        m_watcher = new QFutureWatcher<Result<Value>>;
        QObject::connect(m_watcher, &QFutureWatcherBase::finished, [this, done = std::move(done)] {
            Result<Value> value = m_watcher->result();
            cancel();
            done(std::move(value));
        });
        if (listeners.activity)
            QObject::connect(m_watcher, &QFutureWatcherBase::progressTextChanged, listeners.activity);
        if (listeners.progress)
            QObject::connect(m_watcher, &QFutureWatcherBase::progressValueChanged, listeners.progress);
        QPromise<Result<Value>> promise;
        promise.start();
        m_watcher->setFuture(promise.future());
        runInBackground([work = std::move(work), promise = std::move(promise), stop = m_stop.get_token()] mutable {
            if (!stop.stop_requested())
                promise.addResult(attempt(work, promise, stop));
            promise.finish();
        });
    }

    void cancel()
    {
        if (auto* watcher = std::exchange(m_watcher, nullptr)) {
            watcher->disconnect();
            watcher->cancel();
            watcher->deleteLater();
            m_stop.request_stop();
        }
    }

private:
    static Result<Value> attempt(const std::function<Result<Value>(const JobControl&)>& work,
                                 QPromise<Result<Value>>& promise, const std::stop_token& stop)
    try {
        int announcements = 0;
        return work({{stop, [&](double share) { promise.setProgressValue(static_cast<int>(share * 100)); }},
                     [&](const QString& text) { promise.setProgressValueAndText(++announcements, text); }});
    } catch (const std::bad_alloc&) {
        return failure({}, "there is not enough memory for this");
    } catch (const std::exception& exception) {
        return failure({}, exception.what());
    }

    QFutureWatcher<Result<Value>>* m_watcher = nullptr;
    std::stop_source m_stop;
};

} // namespace pfb::gui
