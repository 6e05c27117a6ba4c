#include "core/logs/reading/dates.h"

#include "core/logs/reading/decimal.h"

#include <algorithm>
#include <chrono>

// QDateTime keeps no more than milliseconds, and takes microseconds to read one.

namespace core::logs {
namespace {

class Scanner {
public:
    struct Number {
        int value = 0;
        size_t length = 0;
    };

    std::string_view rest;

    /// Of length 0 if there is none.
    Number number(size_t longest)
    {
        Number found;
        for (; found.length < longest && !rest.empty() && rest.front() >= '0' && rest.front() <= '9'; ++found.length) {
            found.value = found.value * 10 + (rest.front() - '0');
            rest.remove_prefix(1);
        }
        return found;
    }

    /// The character taken, or 0.
    char take(std::string_view anyOf)
    {
        if (rest.empty() || std::ranges::count(anyOf, rest.front()) == 0) {
            return 0;
        }
        return std::exchange(rest, rest.substr(1)).front();
    }

    void skip(std::string_view anyOf)
    {
        while (take(anyOf) != 0) { }
    }

    bool takeWord(std::string_view word)
    {
        const bool found = spells(rest.substr(0, word.size()), word);
        rest.remove_prefix(found ? word.size() : 0);
        return found;
    }

    /// A number, or the name of a month with length 3.
    Number datePart()
    {
        constexpr std::array months
            = {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"};
        if (const Number found = number(4); found.length > 0) {
            return found.length == 3 ? Number() : found;
        }
        for (size_t month = 0; month < months.size(); ++month) {
            if (takeWord(months[month])) {
                skip("abcehilmoprstuy");
                return {int(month) + 1, 3};
            }
        }
        return {};
    }
};

/// With its zone, to the end of the text.
std::optional<Ticks> timeOfDay(Scanner& text)
{
    auto hours = text.number(2);
    const auto minutes = text.take(":") != 0 ? text.number(2) : Scanner::Number();
    const auto seconds = text.take(":") != 0 ? text.number(2) : Scanner::Number();
    const auto fraction = text.take(".,") != 0 ? text.number(9) : Scanner::Number();
    text.skip("0123456789");
    text.skip(" ");
    if (const bool late = text.takeWord("pm"); late || text.takeWord("am")) {
        hours.value = hours.value % 12 + (late ? 12 : 0);
        text.skip(" ");
    }
    int zoneMinutes = 0;
    (void)(text.takeWord("z") || text.takeWord("utc") || text.takeWord("gmt"));
    if (const char sign = text.take("+-")) {
        zoneMinutes = text.number(2).value * 60;
        text.take(":");
        zoneMinutes = (zoneMinutes + text.number(2).value) * (sign == '-' ? -1 : 1);
    }
    if (hours.length == 0 || minutes.length != 2 || minutes.value > 59 || seconds.value > 60 || !text.rest.empty()) {
        return std::nullopt;
    }
    return ((hours.value * 60 + minutes.value - zoneMinutes) * 60 + seconds.value) * ticksPerSecond
        + fraction.value * Decimal::powers[9 - fraction.length];
}

std::optional<Ticks> moment(Scanner::Number year, int month, int day, Ticks time)
{
    using namespace std::chrono;
    const int whole = year.length == 2 ? year.value + (year.value < 70 ? 2000 : 1900) : year.value;
    const year_month_day date = std::chrono::year(whole) / month / day;
    if (month > 12 || day > 31 || !date.ok() || whole < 1830 || whole > 2110) {
        return std::nullopt;
    }
    return nanoseconds(sys_days(date).time_since_epoch()).count() + time;
}

} // namespace

std::optional<Moment> readMoment(std::string_view text)
{
    Scanner scanner{text};
    if (text.substr(0, 3).find(':') != std::string_view::npos) {
        const auto time = timeOfDay(scanner);
        return time ? std::optional(Moment{time, time, false}) : std::nullopt;
    }
    const auto first = scanner.datePart();
    const char mark = scanner.take("-/. ");
    scanner.skip(" ");
    const auto second = scanner.datePart();
    scanner.skip("-/., ");
    const auto third = scanner.datePart();
    scanner.skip("T_, ");
    const auto time = scanner.rest.empty() ? Ticks(0) : timeOfDay(scanner);
    if (!time || first.length == 0 || second.length == 0 || third.length == 0) {
        return std::nullopt;
    }
    Moment found;
    if (first.length == 4) {
        found.dayFirst = found.monthFirst = moment(first, second.value, third.value, *time);
    } else if (first.length == 3) {
        found.dayFirst = found.monthFirst = moment(third, first.value, second.value, *time);
    } else {
        found.dayFirst = moment(third, second.value, first.value, *time);
        found.monthFirst
            = second.length == 3 || mark == '.' ? found.dayFirst : moment(third, first.value, second.value, *time);
    }
    return found.dayFirst || found.monthFirst ? std::optional(found) : std::nullopt;
}

} // namespace core::logs
