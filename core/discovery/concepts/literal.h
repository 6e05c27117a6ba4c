#pragma once

#include <QString>

#include <compare>
#include <optional>

namespace core::concepts {

/// OWL's value spaces, as far as we pass them on. No value lies in two. Integers are among the decimals.
enum class Space { Decimal, Double, Float, Boolean, String };

/// A data value. Two spellings of one value are equal.
struct Literal {
    Space space = Space::Decimal;
    double number = 0; ///< A Boolean is 0 or 1.
    QString text; ///< Of a string.

    bool isNumber() const { return space < Space::Boolean; }
    bool isInteger() const;
    bool operator==(const Literal&) const = default;
    /// By space, then by value.
    bool operator<(const Literal& other) const;
};

/// One of XML Schema's types.
struct Datatype {
    const char* name;
    Space space;
    bool isWhole = false;
    std::optional<double> least;
    std::optional<double> most;

    bool holds(const Literal& value) const;
};

/// The type of that name without a prefix, such as "integer". Null if we cannot pass it on.
const Datatype* findDatatype(QStringView name);

/// The type that holds all of a space.
const Datatype& datatypeOf(Space space);

/// Nothing if `text` spells no finite value of the type that we can hold exactly.
std::optional<Literal> readLiteral(const QString& text, const Datatype& type);

/// The value without its type.
QString spell(const Literal& value);

} // namespace core::concepts
