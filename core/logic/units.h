#pragma once

#include "core/logic/rational.h"

#include <array>

namespace core::logic {

/// Degrees and radians are apart, since no exact factor joins them; so are the temperature scales, which have offsets.
enum class BaseUnit {
    Metre,
    Second,
    Kilogram,
    Ampere,
    Degree,
    Radian,
    Celsius,
    Fahrenheit,
    Kelvin,
    Percent,
    Decibel,
    Bit
};

/// The power of each base unit. All zero for a plain number.
struct Dimension {
    std::array<qint8, size_t(BaseUnit::Bit) + 1> powers{};

    static Dimension of(BaseUnit base);
    bool isPlain() const { return *this == Dimension(); }
    Dimension operator*(const Dimension& other) const;
    Dimension operator/(const Dimension& other) const;

    auto operator<=>(const Dimension&) const = default;
};

struct Unit {
    Dimension dimension;
    Rational factor = 1; ///< One of this unit, in base units: 1/100 for "cm".

    bool operator==(const Unit&) const = default;
};

/// Reads "ms", "metres", "cm/s" or "m/s^2". Empty text is the plain unit; text that is no unit gives nothing.
std::optional<Unit> findUnit(QStringView text);
/// As findUnit() spells it, also where it is all in capitals, as "KPA", and can mean only one unit. Otherwise empty.
QString unitInHeading(const QString& text);

/// A number as it is written, such as 500 and "ms".
struct Quantity {
    Rational value;
    QString unit; ///< Known to findUnit(). Empty for a bare number.

    /// The value in base units. Nothing on overflow.
    std::optional<Rational> inBaseUnits() const;
    /// "500ms", which parseQuantity() reads back.
    QString toString() const;

    bool operator==(const Quantity&) const = default;
};

/// Reads a whole text such as "1s", "-2.5 m/s", "1/3 s" or "7".
std::optional<Quantity> parseQuantity(QStringView text);

} // namespace core::logic
