#pragma once

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace app {

/// Lets the window's thread hold a worker up, and let it go on from where it was. It starts open.
class Gate {
public:
    void open() { set(true); }
    void close() { set(false); }

    /// Returns once the gate is open, or on `stop`.
    void pass(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, stop, [this] { return m_isOpen; });
    }

private:
    void set(bool isOpen)
    {
        const std::scoped_lock lock(m_mutex);
        m_isOpen = isOpen;
        m_changed.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_isOpen = true;
};

} // namespace app
