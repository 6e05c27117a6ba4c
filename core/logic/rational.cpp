#include "core/logic/rational.h"

#include <limits>
#include <utility>

namespace core::logic {
namespace {

__extension__ using Wide = __int128;

constexpr Wide largest = std::numeric_limits<qint64>::max();
constexpr int maxDigits = 36; // What Wide always holds.

std::pair<Wide, Wide> lowestTerms(Wide numerator, Wide denominator)
{
    Wide divisor = numerator < 0 ? -numerator : numerator;
    for (Wide rest = denominator < 0 ? -denominator : denominator; rest != 0;) {
        divisor = std::exchange(rest, divisor % rest);
    }
    if (denominator < 0) {
        divisor = -divisor;
    }
    return {numerator / divisor, denominator / divisor};
}

std::optional<Rational> narrowed(Wide wideNumerator, Wide wideDenominator)
{
    if (wideDenominator == 0) {
        return std::nullopt;
    }
    const auto [numerator, denominator] = lowestTerms(wideNumerator, wideDenominator);
    if (numerator > largest || numerator < -largest || denominator > largest) {
        return std::nullopt;
    }
    return Rational(qint64(numerator), qint64(denominator));
}

std::optional<Rational> fromDecimal(QStringView text)
{
    Wide numerator = 0;
    Wide denominator = 1;
    int digits = 0;
    bool afterPoint = false;
    for (const QChar c : text) {
        if (c == u'.' && !afterPoint) {
            afterPoint = true;
        } else if (c >= u'0' && c <= u'9' && ++digits <= maxDigits) {
            numerator = numerator * 10 + (c.unicode() - u'0');
            denominator *= afterPoint ? 10 : 1;
        } else {
            return std::nullopt;
        }
    }
    return digits > 0 ? narrowed(numerator, denominator) : std::nullopt;
}

} // namespace

Rational::Rational(qint64 numerator, qint64 denominator)
{
    Q_ASSERT(denominator != 0);
    const auto [top, bottom] = lowestTerms(numerator, denominator);
    m_numerator = qint64(top);
    m_denominator = qint64(bottom);
}

std::optional<Rational> Rational::fromText(QStringView text)
{
    if (const qsizetype slash = text.indexOf(u'/'); slash >= 0) {
        const auto top = fromText(text.first(slash));
        return top ? top->dividedBy(fromDecimal(text.sliced(slash + 1)).value_or(0)) : top;
    }
    const bool negative = text.startsWith(u'-');
    text = text.sliced(negative || text.startsWith(u'+') ? 1 : 0);
    const qsizetype mark = text.indexOf(u'e', 0, Qt::CaseInsensitive);
    bool valid = true;
    const int exponent = mark < 0 ? 0 : text.sliced(mark + 1).toInt(&valid);
    if (!valid || exponent > maxDigits || exponent < -maxDigits) {
        return std::nullopt;
    }
    auto value = fromDecimal(mark < 0 ? text : text.first(mark));
    for (int i = 0; value && i < std::abs(exponent); ++i) {
        value = exponent > 0 ? value->times(10) : value->dividedBy(10);
    }
    return value && negative ? -*value : value;
}

QString Rational::toString() const
{
    constexpr int maxDecimals = 17;
    QString text = QString::number(std::abs(m_numerator) / m_denominator);
    Wide rest = std::abs(m_numerator) % m_denominator;
    for (int decimals = 0; rest != 0; ++decimals) {
        if (decimals == maxDecimals) {
            return QString::number(m_numerator) + u'/' + QString::number(m_denominator);
        }
        if (decimals == 0) {
            text += u'.';
        }
        rest *= 10;
        text += QChar(u'0' + int(rest / m_denominator));
        rest %= m_denominator;
    }
    return m_numerator < 0 ? text.prepend(u'-') : text;
}

std::optional<Rational> Rational::plus(Rational other) const
{
    return narrowed(Wide(m_numerator) * other.m_denominator + Wide(other.m_numerator) * m_denominator,
                    Wide(m_denominator) * other.m_denominator);
}

std::optional<Rational> Rational::times(Rational other) const
{
    return narrowed(Wide(m_numerator) * other.m_numerator, Wide(m_denominator) * other.m_denominator);
}

std::optional<Rational> Rational::dividedBy(Rational other) const
{
    return narrowed(Wide(m_numerator) * other.m_denominator, Wide(m_denominator) * other.m_numerator);
}

std::strong_ordering Rational::operator<=>(const Rational& other) const
{
    return Wide(m_numerator) * other.m_denominator <=> Wide(other.m_numerator) * m_denominator;
}

} // namespace core::logic
