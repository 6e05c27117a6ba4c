#pragma once

#include "core/logs/log.h"
#include "core/logs/reading/decimal.h"
#include "core/logs/reading/numbers.h"

#include <unordered_map>

namespace core::logs {

/// Numbers each distinct word, from 0.
class Dictionary {
public:
    quint32 indexOf(std::string_view word);
    const quint32* find(std::string_view word) const;
    const QStringList& words() const { return m_words; }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
    };
    std::unordered_map<std::string, quint32, Hash, std::equal_to<>> m_indexes;
    QStringList m_words;
};

/// Collects one column of a table as its rows come. Rows that it is not given are absent.
class Cells {
public:
    /// A number, a word, or a mark for a missing value.
    void put(size_t row, std::string_view text)
    {
        constexpr qint64 largestExact = qint64(1) << 53;
        const auto number = Decimal::read(text);
        if (!number || std::abs(number->digits) > largestExact) {
            put(row, cellOf(text));
        } else if (number->places == 0) {
            put(row, double(number->digits));
        } else {
            spelling.notePoint();
            put(row, double(number->digits) / double(Decimal::powers[number->places]));
        }
    }
    void put(size_t row, double cell)
    {
        if (m_series.size() != row) {
            padTo(row);
        }
        if (m_series.size() == row) { // Of two values for one row, the first counts.
            m_series.append(cell);
            std::isnan(cell) ? m_hasOthers = true : m_hasNumbers = true;
        }
    }
    void putWord(size_t row, std::string_view word) { put(row, cellOfCode(firstWordCode + m_words.indexOf(word))); }

    void expect(size_t rows) { m_series.expect(rows); }

    /// Moves the cells out, and gives the column its words. Words such as "true" and "off" become 1 and 0.
    enum class Words { MayBeTruths, AreNames };
    Series finish(size_t rows, Column& column, Words words);

    NumberSpelling spelling;

private:
    double cellOf(std::string_view text);
    void padTo(size_t row);

    Series m_series;
    Dictionary m_words;
    bool m_hasNumbers = false;
    bool m_hasOthers = false;
};

/// Says how many of a column's cells are missing, and how many are text among numbers.
void noteMissing(const Column& column, QStringList& notes);

} // namespace core::logs
