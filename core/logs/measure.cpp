#include "core/logs/measure.h"

#include "core/reasoning/shares.h"

#include <numbers>

namespace core::logs {
namespace {

using logic::BaseUnit;
using logic::Dimension;
using logic::Op;
using logic::Unit;
using reasoning::Share;

Term applied(Op op, Term term, double value)
{
    const bool changesNothing = value == (op == Op::Add ? 0 : 1);
    return changesNothing ? term : Term::make(op, {std::move(term), Term::constant(value)});
}

/// A reading on a temperature scale is `kelvins * perKelvin + zero`.
struct Scale {
    double perKelvin = 1;
    double zero = 0;
};

std::optional<Scale> scaleOf(const Unit& unit)
{
    for (const auto& [base, scale] : {std::pair(BaseUnit::Kelvin, Scale()),
                                      {BaseUnit::Celsius, {1, -273.15}},
                                      {BaseUnit::Fahrenheit, {1.8, -459.67}}}) {
        if (unit.dimension == Dimension::of(base)) {
            return scale;
        }
    }
    return std::nullopt;
}

/// The dimension with radians for degrees, and the size of the unit in it.
std::pair<Dimension, double> inRadians(const Unit& unit)
{
    Dimension dimension = unit.dimension;
    const qint8 degrees = std::exchange(dimension.powers[size_t(BaseUnit::Degree)], qint8(0));
    dimension.powers[size_t(BaseUnit::Radian)] += degrees;
    return {dimension, unit.factor.toDouble() * std::pow(std::numbers::pi / 180, degrees)};
}

bool isPlainNumber(const Measure& measure)
{
    return !measure.unit && measure.term.isConstant();
}

reasoning::Factor asFactor(const Measure& measure)
{
    return reasoning::factorOf(measure.unit.value_or(Unit()).dimension, isPlainNumber(measure));
}

} // namespace

std::optional<Unit> unitNamed(const QString& text)
{
    return text.isEmpty() ? std::nullopt : logic::findUnit(text);
}

std::optional<Measure> converted(Measure measure, const Unit& unit)
{
    if (!measure.unit || measure.unit == unit) {
        return Measure{std::move(measure.term), unit};
    }
    if (const auto from = scaleOf(*measure.unit), to = scaleOf(unit); from && to) {
        const double slope = to->perKelvin / from->perKelvin;
        const Term scaled = applied(Op::Multiply, std::move(measure.term), slope);
        return Measure{applied(Op::Add, scaled, to->zero - from->zero * slope), unit};
    }
    const auto [fromDimension, fromSize] = inRadians(*measure.unit);
    const auto [toDimension, toSize] = inRadians(unit);
    if (fromDimension != toDimension) {
        return std::nullopt;
    }
    return Measure{applied(Op::Multiply, std::move(measure.term), fromSize / toSize), unit};
}

bool unify(Measure& left, Measure& right)
{
    if (!left.unit && !right.unit) {
        return true;
    }
    for (const auto& [bare, other] : {std::pair(&left, &right), std::pair(&right, &left)}) {
        if (!bare->unit) { // As in the solver, a variable without a unit counts in base units.
            bare->unit = bare->term.isConstant() ? *other->unit : Unit{other->unit->dimension};
        }
    }
    // Converting a constant costs nothing, and leaves the log's values as they are.
    Measure& moved = left.term.isConstant() ? left : right;
    const Measure& kept = left.term.isConstant() ? right : left;
    // A computed temperature may be a difference, to which the scales' offsets do not apply.
    const bool isComputed = !moved.term.operands.empty() || !kept.term.operands.empty();
    if (isComputed && scaleOf(*kept.unit) && moved.unit != kept.unit) {
        return false;
    }
    const auto result = converted(moved, *kept.unit);
    moved = result.value_or(moved);
    return result.has_value();
}

std::optional<Measure> combined(Op op, Measure left, Measure right)
{
    const auto result = [&](const std::optional<Unit>& unit) {
        return Measure{Term::make(op, {std::move(left.term), std::move(right.term)}), unit};
    };
    if (op != Op::Multiply && op != Op::Divide) {
        const bool mixesScales = left.unit && right.unit && scaleOf(*left.unit) && left.unit != right.unit;
        const bool shifts = mixesScales && (left.term.isConstant() || right.term.isConstant());
        return !shifts && unify(left, right) ? std::optional(result(left.unit)) : std::nullopt;
    }
    const Share share = shareIn(op, asFactor(left), asFactor(right));
    if (Measure& part = share == Share::Left ? left : right; share != Share::Neither) {
        part = {applied(Op::Divide, std::move(part.term), 100)};
    }
    if (!left.unit && !right.unit) {
        return result(std::nullopt);
    }
    const Unit one = left.unit.value_or(Unit());
    const Unit other = right.unit.value_or(Unit());
    const auto factor = op == Op::Multiply ? one.factor.times(other.factor) : one.factor.dividedBy(other.factor);
    if (!factor) {
        return std::nullopt;
    }
    const Unit unit{op == Op::Multiply ? one.dimension * other.dimension : one.dimension / other.dimension, *factor};
    const bool isUndeclared = (!left.unit && !isPlainNumber(left)) || (!right.unit && !isPlainNumber(right));
    if (unit.dimension.isPlain() || isUndeclared) {
        return Measure{applied(Op::Multiply, result(unit).term, factor->toDouble())};
    }
    return result(unit);
}

} // namespace core::logs
