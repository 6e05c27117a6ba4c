#include "core/discovery/concepts/literal.h"

#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace core::concepts {

namespace {

/// Below this a double tells every integer from the next.
constexpr double exactIntegers = 9007199254740992.0;

/// The first five are in the order of Space. Bounds past what we can hold are left open.
constexpr std::array<Datatype, 18> datatypes{{
    {"decimal", Space::Decimal},
    {"double", Space::Double},
    {"float", Space::Float},
    {"boolean", Space::Boolean},
    {"string", Space::String},
    {"integer", Space::Decimal, true},
    {"long", Space::Decimal, true},
    {"int", Space::Decimal, true, -2147483648.0, 2147483647.0},
    {"short", Space::Decimal, true, -32768, 32767},
    {"byte", Space::Decimal, true, -128, 127},
    {"nonNegativeInteger", Space::Decimal, true, 0},
    {"positiveInteger", Space::Decimal, true, 1},
    {"nonPositiveInteger", Space::Decimal, true, std::nullopt, 0},
    {"negativeInteger", Space::Decimal, true, std::nullopt, -1},
    {"unsignedLong", Space::Decimal, true, 0},
    {"unsignedInt", Space::Decimal, true, 0, 4294967295.0},
    {"unsignedShort", Space::Decimal, true, 0, 65535},
    {"unsignedByte", Space::Decimal, true, 0, 255},
}};

} // namespace

bool Literal::isInteger() const
{
    return space == Space::Decimal && number == std::floor(number);
}

bool Literal::operator<(const Literal& other) const
{
    return std::tie(space, number, text) < std::tie(other.space, other.number, other.text);
}

bool Datatype::holds(const Literal& value) const
{
    return value.space == space && (!isWhole || value.isInteger()) && value.number >= least.value_or(value.number)
        && value.number <= most.value_or(value.number);
}

const Datatype* findDatatype(QStringView name)
{
    const auto* found
        = std::ranges::find_if(datatypes, [&](const Datatype& type) { return name == QLatin1StringView(type.name); });
    return found == datatypes.end() ? nullptr : found;
}

const Datatype& datatypeOf(Space space)
{
    return datatypes[size_t(space)];
}

std::optional<Literal> readLiteral(const QString& text, const Datatype& type)
{
    if (type.space == Space::String) {
        return Literal{Space::String, 0, text};
    }
    const QString word = text.trimmed();
    if (type.space == Space::Boolean) {
        const bool isTrue = word == "true"_L1 || word == "1"_L1;
        return isTrue || word == "false"_L1 || word == "0"_L1 ? std::optional(Literal{Space::Boolean, double(isTrue)})
                                                              : std::nullopt;
    }
    bool isNumber = false;
    const Literal value{type.space, type.space == Space::Float ? word.toFloat(&isNumber) : word.toDouble(&isNumber)};
    const bool isExact = type.space != Space::Decimal || std::abs(value.number) < exactIntegers;
    return isNumber && std::isfinite(value.number) && isExact && type.holds(value) ? std::optional(value)
                                                                                   : std::nullopt;
}

QString spell(const Literal& value)
{
    switch (value.space) {
    case Space::String: return value.text;
    case Space::Boolean: return value.number != 0 ? u"true"_s : u"false"_s;
    case Space::Float: {
        int digits = 6;
        while (QString::number(value.number, 'g', digits).toFloat() != float(value.number)) {
            ++digits;
        }
        return QString::number(value.number, 'g', digits);
    }
    default: return QString::number(value.number, 'f', QLocale::FloatingPointShortest);
    }
}

} // namespace core::concepts
