#pragma once

#include <QtGlobal>

#include <bit>
#include <cmath>
#include <span>
#include <vector>

namespace core::logs {

// A cell is a double. What is no number is a NaN that carries a code, so arithmetic takes it for missing.

constexpr quint32 missingCode = 0;
constexpr quint32 absentCode = 1; ///< The row says nothing about this column. Only readers see it.
constexpr quint32 firstWordCode = 2; ///< From here on, an index into the column's words.

constexpr double cellOfCode(quint32 code)
{
    return std::bit_cast<double>(quint64(0x7ff8) << 48 | code);
}

/// The cell must be a NaN.
constexpr quint32 codeOf(double cell)
{
    return quint32(std::bit_cast<quint64>(cell));
}

constexpr double missingCell = cellOfCode(missingCode);

inline bool hasCode(double cell, quint32 code)
{
    return std::isnan(cell) && codeOf(cell) == code;
}

inline bool isWord(double cell)
{
    return std::isnan(cell) && codeOf(cell) >= firstWordCode;
}

/// The cells of a column. Flags, modes and other small whole numbers take one byte each.
class Series {
public:
    void append(double cell)
    {
        if (!m_wide.empty()) {
            m_wide.push_back(cell);
        } else if (cell >= 0 && cell < firstCodeByte && cell == int(cell)) {
            m_narrow.push_back(quint8(cell));
        } else if (std::isnan(cell) && codeOf(cell) < firstCodeByte) {
            m_narrow.push_back(quint8(firstCodeByte + codeOf(cell)));
        } else {
            widen(cell);
        }
    }
    /// Memory that is reserved and never written costs nothing.
    void expect(size_t count);

    size_t size() const { return m_wide.empty() ? m_narrow.size() : m_wide.size(); }
    double operator[](size_t index) const { return m_wide.empty() ? cellOfByte(m_narrow[index]) : m_wide[index]; }

    /// One of these two is empty.
    std::span<const double> wide() const { return m_wide; }
    std::span<const quint8> narrow() const { return m_narrow; }
    static double cellOfByte(quint8 byte) { return byte < firstCodeByte ? byte : cellOfCode(byte - firstCodeByte); }

    /// The series of `cellAt(0)` to `cellAt(count - 1)`.
    template <typename CellAt>
    static Series of(size_t count, const CellAt& cellAt)
    {
        Series series;
        series.expect(count);
        for (size_t index = 0; index < count; ++index) {
            series.append(cellAt(index));
        }
        return series;
    }

private:
    static constexpr quint8 firstCodeByte = 128;
    void widen(double cell);

    std::vector<quint8> m_narrow;
    std::vector<double> m_wide;
};

} // namespace core::logs
