#include "core/logs/series.h"

#include <algorithm>

namespace core::logs {

void Series::expect(size_t count)
{
    m_wide.empty() ? m_narrow.reserve(count) : m_wide.reserve(count);
}

void Series::widen(double cell)
{
    m_wide.reserve(std::max(m_narrow.capacity(), m_narrow.size() + 1));
    std::ranges::transform(m_narrow, std::back_inserter(m_wide), cellOfByte);
    m_wide.push_back(cell);
    m_narrow = std::vector<quint8>();
}

} // namespace core::logs
