#pragma once

#include "core/reasoning/budget.h"

#include <algorithm>

namespace core::reasoning {

/// A budget whose clock is running.
class Deadline {
public:
    using Clock = std::chrono::steady_clock;

    explicit Deadline(const Budget& budget)
        : m_end(Clock::now() + std::min<std::chrono::milliseconds>(budget.time, longest))
        , m_stop(budget.stop)
    {
    }

    bool expired() const { return m_stop.stop_requested() || Clock::now() >= m_end; }
    /// What to report once it has expired.
    Cause cause() const { return m_stop.stop_requested() ? Cause::Cancelled : Cause::OutOfTime; }
    Clock::duration left() const { return std::max(m_end - Clock::now(), Clock::duration::zero()); }
    /// What is left, for a call of the public interface.
    Budget rest() const { return {std::chrono::ceil<std::chrono::milliseconds>(left()), m_stop}; }

    /// For a part of the work that may take no longer than `time`.
    Deadline within(Clock::duration time) const
    {
        Deadline part = *this;
        part.m_end = std::min(m_end, Clock::now() + time);
        return part;
    }

private:
    /// Keeps a budget of milliseconds::max() from overflowing the clock.
    static constexpr std::chrono::hours longest{24 * 365};

    Clock::time_point m_end;
    std::stop_token m_stop;
};

} // namespace core::reasoning
