#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace core {

/// Calls `work(index)` for each index below `count`, on all cores. No call begins once `stop` is requested.
template <typename Work>
void inParallel(size_t count, const std::stop_token& stop, const Work& work)
{
    std::atomic<size_t> next = 0;
    const auto share = [&] {
        for (size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<size_t>(count, std::thread::hardware_concurrency())) {
        others.emplace_back(share);
    }
    share();
}

} // namespace core
