#pragma once

#include "core/logs/reading/decimal.h"
#include "core/logs/reading/numbers.h"
#include "core/logs/reading/reader.h"

namespace core::logs {

/// The length of a unit of time such as "ms", or 0 for any other text.
Ticks ticksIn(const QString& unit);

/// Collects a table's time column: numbers in some unit, or dates and times of day.
class Times {
public:
    /// `unit` is what the layout or the header says, if anything.
    Times(QString column, QString unit, const Layout& layout);

    /// False if the text is no time. A row with none takes the time of the row before.
    bool add(std::string_view text)
    {
        const auto number = m_kind == Kind::Numbers ? Decimal::read(text) : std::nullopt;
        Ticks time = 0;
        if (!number || m_factors[number->places] == 0
            || __builtin_mul_overflow(number->digits, m_factors[number->places], &time)
            || std::abs(time) > latestTime) {
            return addOther(text);
        }
        m_clock.append(time);
        return true;
    }
    void expect(size_t rows) { m_clock.expect(rows); }

    const QString& column() const { return m_column; }
    const std::vector<quint32>& missingRows() const { return m_missingRows; }
    bool isEmpty() const { return m_clock.size() == 0; }

    /// Also says in the log how the times were read.
    Result<Clock> finish(Log& log);

    NumberSpelling spelling;

private:
    bool addOther(std::string_view text);
    bool addNumber(const std::string& number);
    bool addMoment(std::string_view text);
    void append(Ticks dayFirst, Ticks monthFirst);

    enum class Kind { Undecided, Numbers, Moments };

    QString m_column;
    QString m_unit;
    bool m_unitIsAssumed = false;
    Kind m_kind = Kind::Undecided;
    Ticks m_unitTicks = 0;
    std::array<Ticks, Decimal::mostDigits + 1> m_factors{}; ///< By decimal places; 0 where it is no whole number.
    Clock m_clock;
    std::optional<Clock> m_monthFirst; ///< From the first date that can be read both ways.
    bool m_mayBeDayFirst = true;
    bool m_mayBeMonthFirst = true;
    QString m_doubtfulDate;
    Ticks m_midnights = 0;
    std::vector<quint32> m_missingRows;
};

} // namespace core::logs
