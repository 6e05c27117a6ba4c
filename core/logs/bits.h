#pragma once

#include <QtGlobal>

#include <span>
#include <vector>

namespace core::logs {

/// A truth value for each sample, 64 to a word.
class Bits {
public:
    static constexpr size_t wordSize = 64;

    Bits() = default;
    explicit Bits(size_t size, bool value = false);

    size_t size() const { return m_size; }
    bool operator[](size_t index) const { return (m_words[index / wordSize] >> (index % wordSize) & 1) != 0; }
    /// Sets those from `from` to the end.
    void setFrom(size_t from);

    /// Bits past the end must stay clear: call trim() after writing the last word.
    std::span<quint64> words() { return m_words; }
    std::span<const quint64> words() const { return m_words; }
    void trim();

    /// The first index from `from` on that has this value, or size().
    size_t next(bool value, size_t from = 0) const;
    /// Where the last run of set bits begins, if it reaches the end. Otherwise size().
    size_t lastRun() const;

    /// `count` bits that start at `from`. Those past the end are clear.
    Bits slice(size_t from, size_t count) const;
    Bits reversed() const;

    Bits operator~() const;
    Bits& operator&=(const Bits& other);
    Bits& operator|=(const Bits& other);
    friend Bits operator&(Bits left, const Bits& right) { return std::move(left &= right); }
    friend Bits operator|(Bits left, const Bits& right) { return std::move(left |= right); }
    bool operator==(const Bits&) const = default;

private:
    size_t m_size = 0;
    std::vector<quint64> m_words;
};

} // namespace core::logs
