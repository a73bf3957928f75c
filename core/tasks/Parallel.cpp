#include "core/tasks/Parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>

#ifdef PFB_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace pfb {
namespace {

/// Debian's oneTBB is not instrumented, so ThreadSanitizer must be told that it orders the two ends of a hand-over.
struct HandOver {
#ifdef PFB_THREAD_SANITIZER
    void give() { __tsan_release(this); }
    void take() { __tsan_acquire(this); }
#else
    void give() {}
    void take() {}
#endif
};

/// Superseded work may still be running, and a load mostly waits for the helper. Neither must hold up other work.
constexpr int leastBackgroundThreads = 4;

struct Background {
    int threads = std::max(tbb::info::default_concurrency(), leastBackgroundThreads);
    tbb::global_control limit{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads) + 2};
    tbb::task_arena arena{threads, 0};
    HandOver started;
};

std::atomic<int> unfinished = 0;
HandOver finished;

} // namespace

void parallelFor(std::size_t count, std::function_ref<void(std::size_t)> work)
{
    if (count <= 1) {
        if (count == 1)
            work(0);
        return;
    }
    HandOver start;
    HandOver end;
    start.give();
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(std::size_t{0}, count, [&](std::size_t index) {
            start.take();
            work(index);
            end.give();
        });
    });
    end.take();
}

void runInBackground(std::move_only_function<void()> work)
{
    static auto* const background = new Background; // Values may be freed here while the program exits.
    ++unfinished;
    auto* const task = new auto(std::move(work)); // oneTBB calls only what is const.
    background->started.give();
    background->arena.enqueue([task] {
        background->started.take();
        (*task)();
        delete task;
        finished.give();
        --unfinished;
        unfinished.notify_all();
    });
}

void waitForBackgroundWork()
{
    for (int count = unfinished; count > 0; count = unfinished)
        unfinished.wait(count);
    finished.take();
}

void setWorkerStackSize(std::size_t bytes)
{
    static const tbb::global_control stack(tbb::global_control::thread_stack_size, bytes);
}

} // namespace pfb
