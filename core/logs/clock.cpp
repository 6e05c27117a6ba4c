#include "core/logs/clock.h"

#include "core/base/phrases.h"
#include "core/base/text.h"

#include <algorithm>

namespace core::logs {

Clock Clock::counting(size_t count)
{
    Clock clock;
    clock.m_count = count;
    return clock;
}

void Clock::appendUneven(Ticks time)
{
    if (m_times.empty()) {
        m_times.reserve(std::max(m_expected, m_count + 1));
        for (size_t index = 0; index < m_count; ++index) {
            m_times.push_back(m_start + Ticks(index) * m_step);
        }
    }
    m_times.push_back(time);
}

size_t Clock::countUpTo(Ticks time) const
{
    if (!m_times.empty()) {
        return size_t(std::ranges::upper_bound(m_times, time) - m_times.begin());
    }
    return m_count == 0 || time < m_start ? 0 : size_t((std::min(time, back()) - m_start) / m_step) + 1;
}

Clock Clock::slice(size_t from, size_t count) const
{
    Clock part;
    part.expect(count);
    for (size_t index = from; index < from + count; ++index) {
        part.append((*this)[index]);
    }
    return part;
}

QString durationText(Ticks length)
{
    const double seconds = double(length) / ticksPerSecond;
    if (seconds >= 2 * 86'400) {
        return tr("%1 days").arg(decimalText(seconds / 86'400, 1));
    }
    return seconds >= 7200 ? tr("%1 h").arg(decimalText(seconds / 3600, 2))
                           : tr("%1 s").arg(withDecimalMark(QString::number(seconds, 'g', 7)));
}

} // namespace core::logs
