#include "core/model/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <semaphore>
#include <thread>

namespace pfb {

void parallelFor(std::size_t count, std::function_ref<void(std::size_t)> work)
{
    static std::counting_semaphore<> freeCores(std::max(1U, std::thread::hardware_concurrency()) - 1);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };

    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < count && next < count && freeCores.try_acquire()) {
        helpers.push_back(std::async(std::launch::async, [&] {
            const std::shared_ptr<void> onExit(nullptr, [](void*) { freeCores.release(); });
            drain();
        }));
    }
    drain();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace pfb
