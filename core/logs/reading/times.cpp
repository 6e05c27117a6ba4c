#include "core/logs/reading/times.h"

#include "core/base/text.h"
#include "core/logic/units.h"
#include "core/logs/reading/dates.h"
#include "core/logs/reading/formats.h"

#include <charconv>

namespace core::logs {
namespace {

constexpr Ticks day = 86'400 * ticksPerSecond;

/// Seconds, unless it is so large that it can only be a time since 1970 in a smaller unit.
QString unitFor(long double time)
{
    return time < 1e11L ? u"s"_s : time < 1e14L ? u"ms"_s : time < 1e17L ? u"us"_s : u"ns"_s;
}

bool haveSameIntervals(const Clock& one, const Clock& other)
{
    for (size_t row = 1; row < one.size(); ++row) {
        if (one[row] - one[0] != other[row] - other[0]) {
            return false;
        }
    }
    return true;
}

} // namespace

Ticks ticksIn(const QString& unit)
{
    const auto found = logic::findUnit(unit);
    const bool isTime = found && found->dimension == logic::Dimension::of(logic::BaseUnit::Second);
    return isTime ? std::llround(found->factor.toDouble() * ticksPerSecond) : 0;
}

Times::Times(QString column, QString unit, const Layout& layout)
    : m_column(std::move(column))
    , m_unit(std::move(unit))
    , m_mayBeDayFirst(layout.dates != "mdy"_L1)
    , m_mayBeMonthFirst(layout.dates != "dmy"_L1)
{
}

void Times::append(Ticks dayFirst, Ticks monthFirst)
{
    if (dayFirst != monthFirst && !m_monthFirst) {
        m_monthFirst = m_clock;
    }
    // Rows that came before any time take the first.
    for (size_t count = isEmpty() ? m_missingRows.size() + 1 : 1; count > 0; --count) {
        m_clock.append(dayFirst);
        if (m_monthFirst) {
            m_monthFirst->append(monthFirst);
        }
    }
}

bool Times::addOther(std::string_view text)
{
    if (m_kind == Kind::Moments && addMoment(text)) {
        return true;
    }
    if (meansMissing(text)) {
        m_missingRows.push_back(quint32(isEmpty() ? m_missingRows.size() : m_clock.size()));
        if (!isEmpty()) {
            append(m_clock.back(), m_monthFirst ? m_monthFirst->back() : m_clock.back());
        }
        return true;
    }
    const auto number = m_kind == Kind::Moments ? std::nullopt : spelling.plain(text);
    return number ? addNumber(*number) : m_kind == Kind::Undecided && addMoment(text);
}

bool Times::addNumber(const std::string& number)
{
    long double value = 0; // Enough digits for nanoseconds since 1970.
    if (const auto decimal = Decimal::read(number)) {
        value = static_cast<long double>(decimal->digits) / Decimal::powers[decimal->places];
    } else {
        std::from_chars(number.data(), number.data() + number.size(), value);
    }
    if (m_kind == Kind::Undecided) {
        m_kind = Kind::Numbers;
        m_unitIsAssumed = m_unit.isEmpty();
        m_unit = m_unitIsAssumed ? unitFor(value) : m_unit;
        m_unitTicks = ticksIn(m_unit);
        std::ranges::transform(Decimal::powers, m_factors.begin(),
                               [this](qint64 power) { return m_unitTicks % power == 0 ? m_unitTicks / power : 0; });
    }
    if (std::abs(value * m_unitTicks) > latestTime) {
        return false;
    }
    const Ticks time = std::llround(value * m_unitTicks);
    append(time, time);
    return true;
}

bool Times::addMoment(std::string_view text)
{
    const auto moment = readMoment(text);
    const bool dayFirst = moment && moment->dayFirst && m_mayBeDayFirst;
    const bool monthFirst = moment && moment->monthFirst && m_mayBeMonthFirst;
    if (!dayFirst && !monthFirst) {
        return false;
    }
    m_kind = Kind::Moments;
    m_mayBeDayFirst = dayFirst;
    m_mayBeMonthFirst = monthFirst;
    const Ticks one = *(dayFirst ? moment->dayFirst : moment->monthFirst);
    const Ticks other = *(monthFirst ? moment->monthFirst : moment->dayFirst);
    if (one != other && m_doubtfulDate.isEmpty()) {
        m_doubtfulDate = textFrom(text);
    }
    if (!moment->hasDate && !isEmpty() && one + m_midnights < m_clock.back() - day / 2
        && m_midnights < latestTime / 2) {
        m_midnights += day;
    }
    append(one + m_midnights, other + m_midnights);
    return true;
}

Result<Clock> Times::finish(Log& log)
{
    if (const auto checked = spelling.check(m_column); !checked) {
        return checked.error();
    }
    if (m_monthFirst && m_mayBeDayFirst && m_mayBeMonthFirst && !haveSameIntervals(m_clock, *m_monthFirst)) {
        return Error{ErrorCode::BadInput,
                     tr("The dates in the column %1, such as %2, may have the day or the month first. Say which: dmy "
                        "or mdy (--dates).")
                         .arg(m_column, m_doubtfulDate)};
    }
    log.timing = m_kind == Kind::Moments ? tr("times from the column %1").arg(m_column)
                                         : tr("times from the column %1, in %2").arg(m_column, m_unit);
    const Ticks interval = (m_clock.back() - m_clock[0]) / std::max<Ticks>(Ticks(m_clock.size()) - 1, 1);
    // A spreadsheet counts the days since 1900, and these are the years from 2000 to 2050.
    const bool mayBeDays = m_clock[0] > 36'525 * ticksPerSecond && m_clock[0] < 54'789 * ticksPerSecond;
    if (m_unitIsAssumed && m_unitTicks == ticksPerSecond && (interval >= 10 * ticksPerSecond || mayBeDays)) {
        log.notes << tr("The column %1 names no unit, and is read as seconds. If it counts another, say which "
                        "(--time-unit ms, us or day).")
                         .arg(m_column);
    }
    if (!m_missingRows.empty()) {
        log.notes << tr("The time is missing in %1, the first being row %2.")
                         .arg(counted(std::ssize(m_missingRows), tr("%1 row"), tr("%1 rows")))
                         .arg(m_missingRows.front());
    }
    return std::move(m_monthFirst && !m_mayBeDayFirst ? *m_monthFirst : m_clock);
}

} // namespace core::logs
