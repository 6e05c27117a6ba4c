#pragma once

#include "core/base/parallel.h"

namespace core {

/// Makes a value for each index below `count`, on all cores, and hands them to `take` in order, `size` at a time. So
/// they need not all be held at once. Nothing is handed over once `stop` is requested.
template <typename Value, typename Make, typename Take>
void inParts(size_t count, size_t size, const std::stop_token& stop, const Make& make, const Take& take)
{
    for (size_t first = 0; first < count && !stop.stop_requested(); first += size) {
        std::vector<Value> part(std::min(size, count - first));
        inParallel(part.size(), stop, [&](size_t index) { part[index] = make(first + index); });
        if (!stop.stop_requested()) {
            take(std::move(part));
        }
    }
}

} // namespace core
