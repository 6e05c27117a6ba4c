#pragma once

#include <QThreadPool>

#include <memory>

namespace app {

/// Shares a large value. Freeing it takes several frames, and so is left to a worker.
template <typename Value>
std::shared_ptr<const Value> sharedAndFreedAside(Value value)
{
    return {new Value(std::move(value)),
            [](const Value* unused) { QThreadPool::globalInstance()->start([unused] { delete unused; }); }};
}

} // namespace app
