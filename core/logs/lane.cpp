#include "core/logs/lane.h"

#include "core/base/text.h"

#include <algorithm>

namespace core::logs {
namespace {

constexpr size_t blockSize = 128;

} // namespace

void Extent::include(const Extent& other)
{
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    hasMissing |= other.hasMissing;
}

Lane::Lane(QString name, Kind laneKind, std::shared_ptr<const Series> values)
    : label(std::move(name))
    , kind(laneKind)
    , m_values(std::move(values))
{
    for (size_t begin = 0; begin < m_values->size(); begin += blockSize) {
        m_blocks.push_back(scan(begin, std::min(begin + blockSize, m_values->size())));
    }
}

Extent Lane::scan(size_t begin, size_t end) const
{
    Extent found;
    for (size_t sample = begin; sample < end; ++sample) {
        const double cell = (*m_values)[sample];
        const double value = kind == Kind::Words && isWord(cell) ? codeOf(cell) - firstWordCode : cell;
        found.include(std::isfinite(value) ? Extent{value, value} : Extent{.hasMissing = std::isnan(value)});
    }
    return found;
}

Extent Lane::extent(size_t begin, size_t end) const
{
    const size_t firstBlock = (begin + blockSize - 1) / blockSize;
    const size_t lastBlock = end / blockSize;
    if (firstBlock >= lastBlock) {
        return scan(begin, end);
    }
    Extent found = scan(begin, firstBlock * blockSize);
    found.include(scan(lastBlock * blockSize, end));
    for (size_t block = firstBlock; block < lastBlock; ++block) {
        found.include(m_blocks[block]);
    }
    return found;
}

QString Lane::textAt(size_t sample) const
{
    const double cell = (*m_values)[sample];
    if (std::isnan(cell)) {
        return isWord(cell) ? words.value(codeOf(cell) - firstWordCode) : tr("unknown");
    }
    if (kind == Kind::Truth) {
        return cell != 0 ? tr("true") : tr("false");
    }
    return QString(QString::number(cell, 'g', 7) + u' ' + unit).trimmed();
}

} // namespace core::logs
