#pragma once

#include <QHash>

#include <memory>
#include <mutex>
#include <stop_token>

namespace core {

/// Keeps the last value that was worked out for each slot, with the key that it holds for. It is thread-safe.
template <typename Key, typename Value>
class Memo {
public:
    /// Calls `work()` unless the slot has its value for this key. What was made after a stop request is not kept.
    template <typename Work>
    Value of(int slot, const Key& key, const std::stop_token& stop, const Work& work)
    {
        std::unique_lock lock(m_mutex);
        auto kept = m_slots.value(slot);
        lock.unlock();
        if (!kept || !(kept->first == key)) {
            kept = std::make_shared<std::pair<Key, Value>>(key, work());
            if (!stop.stop_requested()) {
                const std::scoped_lock again(m_mutex);
                m_slots.insert(slot, kept);
            }
        }
        return kept->second;
    }

private:
    std::mutex m_mutex;
    QHash<int, std::shared_ptr<const std::pair<Key, Value>>> m_slots;
};

/// The same, where there may be no memo.
template <typename Key, typename Value, typename Work>
Value recalled(Memo<Key, Value>* memo, int slot, const Key& key, const std::stop_token& stop, const Work& work)
{
    return memo ? memo->of(slot, key, stop, work) : work();
}

} // namespace core
