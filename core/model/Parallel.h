#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace pfb {

/// Calls `work` with each index below `count`, on the calling thread and on any cores that are free.
/// Calls may nest. QtConcurrent's blocking functions may not: they wait for a pool that their callers have filled.
void parallelFor(std::size_t count, std::function_ref<void(std::size_t)> work);

/// The results of `work` for each item, in order.
template <typename Items, typename Work>
auto parallelMap(const Items& items, Work work)
{
    std::vector<std::invoke_result_t<Work, decltype(items[0])>> results(items.size());
    parallelFor(items.size(), [&](std::size_t index) { results[index] = work(items[index]); });
    return results;
}

} // namespace pfb
