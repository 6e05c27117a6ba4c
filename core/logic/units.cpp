#include "core/logic/units.h"

#include "core/base/text.h"

#include <QHash>
#include <QRegularExpression>

namespace core::logic {
namespace {

QHash<QStringView, Unit> makeUnitTable()
{
    QHash<QStringView, Unit> table;
    const auto add = [&table](Dimension dimension, std::initializer_list<std::pair<QStringView, Rational>> units) {
        for (const auto& [spellings, factor] : units) {
            for (const QStringView spelling : spellings.split(u' ')) {
                table.insert(spelling, {dimension, factor});
            }
        }
    };
    const Dimension length = Dimension::of(BaseUnit::Metre);
    const Dimension time = Dimension::of(BaseUnit::Second);
    const Dimension mass = Dimension::of(BaseUnit::Kilogram);
    const Dimension current = Dimension::of(BaseUnit::Ampere);
    const Dimension force = mass * length / time / time;
    const Dimension power = force * length / time;
    const Rational milli(1, 1000);
    const Rational centi(1, 100);

    add(length,
        {{u"m meter meters metre metres 米", 1},
         {u"mm millimeter millimeters millimetre millimetres 毫米", milli},
         {u"cm centimeter centimeters centimetre centimetres 厘米", centi},
         {u"km kilometer kilometers kilometre kilometres 千米 公里", 1000},
         {u"inch inches", {254, 10'000}},
         {u"ft foot feet", {3048, 10'000}},
         {u"mi mile miles", {1'609'344, 1000}}});
    add(time,
        {{u"s sec secs second seconds 秒", 1},
         {u"ns", {1, 1'000'000'000}},
         {u"us µs μs microsecond microseconds", {1, 1'000'000}},
         {u"ms msec millisecond milliseconds 毫秒", milli},
         {u"min mins minute minutes 分钟", 60},
         {u"h hr hrs hour hours 小时", 3600},
         {u"day days", 86'400}});
    add(length / time, {{u"kph kmh", {1000, 3600}}, {u"mph", {44'704, 100'000}}, {u"kn kt knot knots", {1852, 3600}}});
    add(length * length * length, {{u"L liter liters litre litres", milli}, {u"mL ml", {1, 1'000'000}}});
    add(Dimension() / time, {{u"Hz hz", 1}, {u"kHz", 1000}, {u"MHz", 1'000'000}, {u"rpm RPM", {1, 60}}});
    add(mass,
        {{u"kg", 1},
         {u"g gram grams", milli},
         {u"mg", {1, 1'000'000}},
         {u"tonne tonnes", 1000},
         {u"lb lbs", {45'359'237, 100'000'000}}});
    add(force, {{u"N", 1}, {u"kN", 1000}});
    add(force * length, {{u"J Nm", 1}, {u"kJ", 1000}, {u"Wh", 3600}, {u"kWh", 3'600'000}});
    add(force / length / length,
        {{u"Pa", 1},
         {u"hPa mbar", 100},
         {u"kPa", 1000},
         {u"bar", 100'000},
         {u"MPa", 1'000'000},
         {u"psi", {8'896'443'230'521, 1'290'320'000}},
         {u"mmHg", {133'322'387'415, 1'000'000'000}},
         {u"cmH2O cmH₂O", {980'665, 10'000}}});
    add(power, {{u"W watt watts", 1}, {u"mW", milli}, {u"kW", 1000}});
    add(current, {{u"A amp amps", 1}, {u"mA", milli}});
    add(current * time, {{u"Ah", 3600}, {u"mAh", {3600, 1000}}});
    add(power / current, {{u"V volt volts", 1}, {u"mV", milli}, {u"kV", 1000}});
    add(Dimension::of(BaseUnit::Degree), {{u"° deg degree degrees", 1}, {u"cdeg centidegree centidegrees", centi}});
    add(Dimension::of(BaseUnit::Radian), {{u"rad radian radians", 1}, {u"mrad", milli}});
    add(Dimension::of(BaseUnit::Celsius), {{u"°C degC ℃", 1}});
    add(Dimension::of(BaseUnit::Fahrenheit), {{u"°F degF", 1}});
    add(Dimension::of(BaseUnit::Kelvin), {{u"K", 1}});
    add(Dimension::of(BaseUnit::Percent), {{u"% percent", 1}});
    add(Dimension::of(BaseUnit::Decibel), {{u"dB", 1}});
    add(Dimension::of(BaseUnit::Bit),
        {{u"bit bits", 1}, {u"byte bytes", 8}, {u"kB", 8000}, {u"MB", 8'000'000}, {u"GB", 8'000'000'000}});
    return table;
}

const QHash<QStringView, Unit>& unitTable()
{
    static const QHash<QStringView, Unit> table = makeUnitTable();
    return table;
}

/// Takes "^2", "^3", "²" or "³" off the end.
int takePower(QStringView& text)
{
    const std::pair<QStringView, int> powers[] = {{u"^2", 2}, {u"²", 2}, {u"^3", 3}, {u"³", 3}};
    for (const auto& [suffix, power] : powers) {
        if (text.endsWith(suffix)) {
            text.chop(suffix.size());
            return power;
        }
    }
    return 1;
}

Dimension combined(Dimension left, const Dimension& right, int sign)
{
    for (size_t i = 0; i < left.powers.size(); ++i) {
        left.powers[i] = qint8(left.powers[i] + sign * right.powers[i]);
    }
    return left;
}

} // namespace

Dimension Dimension::of(BaseUnit base)
{
    Dimension dimension;
    dimension.powers[size_t(base)] = 1;
    return dimension;
}

Dimension Dimension::operator*(const Dimension& other) const
{
    return combined(*this, other, 1);
}

Dimension Dimension::operator/(const Dimension& other) const
{
    return combined(*this, other, -1);
}

std::optional<Unit> findUnit(QStringView text)
{
    const auto& table = unitTable();
    Unit unit;
    if (text.isEmpty()) {
        return unit;
    }
    bool divides = false;
    for (QStringView part : text.tokenize(u'/')) {
        const int power = takePower(part);
        const auto found = table.constFind(part);
        if (found == table.cend()) {
            return std::nullopt;
        }
        for (int i = 0; i < power; ++i) {
            const auto factor = divides ? unit.factor.dividedBy(found->factor) : unit.factor.times(found->factor);
            if (!factor) {
                return std::nullopt;
            }
            unit = {combined(unit.dimension, found->dimension, divides ? -1 : 1), *factor};
        }
        divides = true;
    }
    return unit;
}

QString unitInHeading(const QString& text)
{
    // Kilonewtons or knots, and mega or milli.
    static const QRegularExpression doubtful(uR"(\b(?:KN|NM|M[AVW]|MAH|MPA)\b|\p{Ll})"_s);
    static const QRegularExpression word(uR"([A-Z]+(?:2O)?)"_s);
    static const QList<QStringView> spellings = [] {
        QList<QStringView> all = unitTable().keys();
        std::ranges::sort(all); // "Hz" comes before "hz" in every run.
        return all;
    }();
    QString spelt = text;
    if (!findUnit(text) && !text.contains(doubtful)) {
        for (const auto& match : word.globalMatch(text)) {
            const auto isAlike
                = [&](QStringView known) { return known.compare(match.capturedView(), Qt::CaseInsensitive) == 0; };
            const auto known = std::ranges::find_if(spellings, isAlike);
            if (known != spellings.end() && !spellings.contains(match.capturedView())) {
                spelt.replace(match.capturedStart(), known->size(), known->toString());
            }
        }
    }
    return findUnit(spelt) ? spelt : QString();
}

std::optional<Rational> Quantity::inBaseUnits() const
{
    const auto found = findUnit(unit);
    return found ? value.times(found->factor) : std::nullopt;
}

QString Quantity::toString() const
{
    return value.toString() + unit;
}

std::optional<Quantity> parseQuantity(QStringView text)
{
    static const QRegularExpression form(uR"(^([-+]?[0-9.]+(?:[eE][-+]?[0-9]+)?(?:/[0-9]+)?)\s*(\S*)$)"_s);
    const auto match = form.match(text.trimmed().toString().replace(u'−', u'-'));
    const auto value = Rational::fromText(match.capturedView(1));
    if (!value || !findUnit(match.capturedView(2))) {
        return std::nullopt;
    }
    return Quantity{*value, match.captured(2)};
}

} // namespace core::logic
