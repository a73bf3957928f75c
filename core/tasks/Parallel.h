#pragma once

#include <functional>
#include <stop_token>
#include <type_traits>
#include <vector>

/// All parallel work runs on one pool of threads.
namespace pfb {

/// How long work is followed and stopped. Both may be used from any thread.
struct TaskControl {
    std::stop_token stop;
    std::function<void(double)> progress; ///< Told the share that is done, from 0 to 1. May be empty.

    void report(double share) const
    {
        if (progress)
            progress(share);
    }
};

/// Calls `work` with each index below `count`, on the calling thread and on any that are free. Calls may nest, and
/// may be made under a lock: a thread that waits here takes up no other work.
void parallelFor(std::size_t count, std::function_ref<void(std::size_t)> work);

/// The results of `work` for each item, in order.
template <typename Items, typename Work>
auto parallelMap(const Items& items, Work work)
{
    std::vector<std::invoke_result_t<Work, decltype(*items.begin())>> results(items.size());
    parallelFor(items.size(),
                [&](std::size_t index) { results[index] = work(items.begin()[static_cast<std::ptrdiff_t>(index)]); });
    return results;
}

/// Starts work without waiting for it. It must not throw.
void runInBackground(std::move_only_function<void()> work);
void waitForBackgroundWork();

/// The size of the stack of each of the pool's threads. Call it before any work.
void setWorkerStackSize(std::size_t bytes);

} // namespace pfb
