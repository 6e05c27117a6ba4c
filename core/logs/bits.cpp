#include "core/logs/bits.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <functional>

namespace core::logs {
namespace {

constexpr quint64 allSet = ~quint64(0);

quint64 mirrored(quint64 word)
{
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
    return qbswap(word);
}

} // namespace

Bits::Bits(size_t size, bool value)
    : m_size(size)
    , m_words((size + wordSize - 1) / wordSize, value ? allSet : 0)
{
    trim();
}

void Bits::trim()
{
    if (m_size % wordSize != 0) {
        m_words.back() &= ~(allSet << m_size % wordSize);
    }
}

void Bits::setFrom(size_t from)
{
    if (from < m_size) {
        m_words[from / wordSize] |= allSet << from % wordSize;
        std::ranges::fill(words().subspan(from / wordSize + 1), allSet);
        trim();
    }
}

size_t Bits::next(bool value, size_t from) const
{
    const quint64 flip = value ? 0 : allSet;
    quint64 mask = allSet << from % wordSize;
    for (size_t word = from / wordSize; word < m_words.size(); ++word, mask = allSet) {
        if (const quint64 found = (m_words[word] ^ flip) & mask) {
            return std::min(m_size, word * wordSize + size_t(std::countr_zero(found)));
        }
    }
    return m_size;
}

size_t Bits::lastRun() const
{
    quint64 mask = m_size % wordSize == 0 ? allSet : ~(allSet << m_size % wordSize);
    for (size_t word = m_words.size(); word-- > 0; mask = allSet) {
        if (const quint64 clear = ~m_words[word] & mask) {
            return word * wordSize + size_t(std::bit_width(clear));
        }
    }
    return 0;
}

Bits Bits::slice(size_t from, size_t count) const
{
    Bits part(count);
    const size_t shift = from % wordSize;
    const auto source = words().subspan(std::min(from / wordSize, m_words.size()));
    for (size_t word = 0; word < std::min(source.size(), part.m_words.size()); ++word) {
        const quint64 above = shift != 0 && word + 1 < source.size() ? source[word + 1] << (wordSize - shift) : 0;
        part.m_words[word] = source[word] >> shift | above;
    }
    part.trim();
    return part;
}

Bits Bits::reversed() const
{
    Bits whole(m_words.size() * wordSize);
    std::transform(m_words.rbegin(), m_words.rend(), whole.m_words.begin(), mirrored);
    return whole.slice(whole.size() - m_size, m_size);
}

Bits Bits::operator~() const
{
    Bits other = *this;
    std::ranges::transform(m_words, other.m_words.begin(), std::bit_not());
    other.trim();
    return other;
}

Bits& Bits::operator&=(const Bits& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_and());
    return *this;
}

Bits& Bits::operator|=(const Bits& other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or());
    return *this;
}

} // namespace core::logs
