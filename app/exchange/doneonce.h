#pragma once

#include "core/base/result.h"

#include <QMutex>

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>

namespace app {

template <typename Value>
using Stoppable = std::function<core::Result<Value>(const std::stop_token&)>;

/// The same work, for a dialog that previews it and the flow that then needs it. A later call waits for an earlier one
/// and takes its answer, unless that was stopped. `stopped` is the answer to a call that is stopped itself.
template <typename Value>
Stoppable<Value> doneOnce(Stoppable<Value> work, core::Error stopped)
{
    struct Shared {
        QMutex mutex;
        std::optional<core::Result<Value>> answer;
    };
    return [work = std::move(work), stopped = std::move(stopped),
            shared = std::make_shared<Shared>()](const std::stop_token& stop) -> core::Result<Value> {
        std::unique_lock lock(shared->mutex, std::defer_lock);
        while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
            if (stop.stop_requested()) {
                return stopped;
            }
        }
        if (!shared->answer) {
            auto answer = work(stop);
            if (stop.stop_requested()) {
                return stopped;
            }
            shared->answer = std::move(answer);
        }
        return *shared->answer;
    };
}

} // namespace app
