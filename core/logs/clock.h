#pragma once

#include <QString>

#include <limits>
#include <vector>

namespace core::logs {

/// Nanoseconds in a log with timestamps, and rows in one without.
using Ticks = qint64;

constexpr Ticks ticksPerSecond = 1'000'000'000;
constexpr Ticks endless = std::numeric_limits<Ticks>::max();
/// No timestamp is further from zero, so the difference of two never overflows.
constexpr Ticks latestTime = endless / 2;

/// The times of some samples. It takes no memory while they are evenly spaced.
class Clock {
public:
    Clock() = default;
    /// 0, 1, 2 and so on.
    static Clock counting(size_t count);

    void append(Ticks time)
    {
        if (m_count == 0) {
            m_start = time;
        } else if (m_times.empty() && m_count == 1 && time > m_start) {
            m_step = time - m_start;
        } else if (!m_times.empty() || time - back() != m_step) {
            appendUneven(time);
        }
        ++m_count;
    }
    /// How many there will be, so that uneven times need not be moved as they grow.
    void expect(size_t count) { m_expected = count; }

    size_t size() const { return m_count; }
    Ticks operator[](size_t index) const { return m_times.empty() ? m_start + Ticks(index) * m_step : m_times[index]; }
    Ticks back() const { return (*this)[m_count - 1]; }
    /// The time between any two neighbours, or 0 if that varies.
    Ticks step() const { return m_times.empty() ? m_step : 0; }

    /// How many samples are at or before `time`. They must be in order.
    size_t countUpTo(Ticks time) const;
    Clock slice(size_t from, size_t count) const;

private:
    void appendUneven(Ticks time);

    Ticks m_start = 0;
    Ticks m_step = 1;
    size_t m_count = 0;
    size_t m_expected = 0;
    std::vector<Ticks> m_times;
};

/// Such as "1.25 s" or "3.5 days".
QString durationText(Ticks length);

} // namespace core::logs
