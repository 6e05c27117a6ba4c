#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace core::logic {

/// An exact number in lowest terms, with a positive denominator.
class Rational {
public:
    constexpr Rational(qint64 whole = 0)
        : m_numerator(whole)
    {
    }
    /// The denominator must not be zero.
    Rational(qint64 numerator, qint64 denominator);

    /// Reads "12", "-0.5", "1/3" or "1e-3". Nothing for other text, or for more digits than can be held exactly.
    static std::optional<Rational> fromText(QStringView text);

    qint64 numerator() const { return m_numerator; }
    qint64 denominator() const { return m_denominator; }
    bool isWhole() const { return m_denominator == 1; }
    double toDouble() const { return double(m_numerator) / double(m_denominator); }
    /// A decimal where that is exact, otherwise "1/3".
    QString toString() const;

    Rational operator-() const { return {-m_numerator, m_denominator}; }
    // These give nothing on overflow or division by zero; they never round.
    std::optional<Rational> plus(Rational other) const;
    std::optional<Rational> minus(Rational other) const { return plus(-other); }
    std::optional<Rational> times(Rational other) const;
    std::optional<Rational> dividedBy(Rational other) const;

    bool operator==(const Rational&) const = default;
    std::strong_ordering operator<=>(const Rational& other) const;

private:
    qint64 m_numerator = 0;
    qint64 m_denominator = 1;
};

} // namespace core::logic
