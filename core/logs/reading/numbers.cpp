#include "core/logs/reading/numbers.h"

#include "core/base/text.h"
#include "core/logs/reading/decimal.h"
#include "core/logs/reading/formats.h"

#include <QRegularExpression>

#include <charconv>

namespace core::logs {
namespace {

bool isPlain(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() && !std::isnan(value);
}

} // namespace

std::optional<std::string> NumberSpelling::plain(std::string_view text)
{
    std::string number(text);
    for (const auto& [sign, meaning] : {std::pair<std::string_view, const char*>("+", ""), {"−", "-"}}) {
        if (number.starts_with(sign)) {
            number.replace(0, sign.size(), meaning);
        }
    }
    if (isPlain(number)) {
        m_hasPoint |= number.find('.') != std::string::npos;
        return number;
    }
    if (std::string decimal = number; std::ranges::count(number, ',') == 1) {
        const size_t comma = number.find(',');
        decimal[comma] = '.';
        if (isPlain(decimal)) {
            const size_t first = number.starts_with('-') ? 1 : 0;
            const bool mayGroup
                = number.size() == comma + 4 && comma > first && comma <= first + 3 && number[first] != '0';
            m_hasComma |= !mayGroup;
            m_doubtful = mayGroup && m_doubtful.empty() ? number : m_doubtful;
            return decimal;
        }
    }
    static const QRegularExpression grouped(
        uR"(^(-?[1-9]\d{0,2}([ ,.'’\x{a0}\x{202f}])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d+))?$)"_s);
    const auto match = grouped.match(textFrom(number));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    m_hasPoint |= match.captured(2) == u',' || match.captured(3) == u'.';
    m_hasComma |= match.captured(2) == u'.' || match.captured(3) == u',';
    return (match.captured(1).remove(match.captured(2)) + u'.' + match.captured(4) + u'0').toStdString();
}

Result<> NumberSpelling::check(const QString& column) const
{
    if (!m_doubtful.empty() && (m_hasPoint || (!m_hasComma && !m_expectsCommas))) {
        return Error{ErrorCode::BadInput,
                     tr("In the column %1, the comma of “%2” may mark decimals or thousands. Save the log without "
                        "thousands separators, or with decimal points.")
                         .arg(column, textFrom(m_doubtful))};
    }
    if (m_hasPoint && m_hasComma) {
        return Error{ErrorCode::BadInput,
                     tr("The column %1 has both points and commas in its numbers. Save the log with one decimal mark, "
                        "and without thousands separators.")
                         .arg(column)};
    }
    return Done{};
}

bool meansMissing(std::string_view text)
{
    constexpr std::array<std::string_view, 10> words
        = {"nan", "-nan", "null", "na", "n/a", "#n/a", "-", "--", "—", "?"};
    return text.empty() || std::ranges::any_of(words, [&](std::string_view word) { return spells(text, word); });
}

} // namespace core::logs
