#include "core/logic/bounds.h"

#include "core/base/text.h"
#include "core/logic/parser.h"

namespace core::logic {
namespace {

using Kind = BoundError::Kind;

/// A value in base units.
struct Amount {
    Rational value;
    Dimension dimension;
};

using Evaluated = Result<Amount, BoundError>;

Dimension timeDimension()
{
    return Dimension::of(BaseUnit::Second);
}

std::optional<Rational> positiveSeconds(const std::optional<Quantity>& quantity)
{
    const auto unit = quantity ? findUnit(quantity->unit) : std::nullopt;
    return unit && unit->dimension == timeDimension() && quantity->value > 0 ? quantity->inBaseUnits() : std::nullopt;
}

BoundError notATime(const Formula& term)
{
    return {Kind::NotATime, term.span(), tr("%1 is not a length of time.").arg(print(term))};
}

Evaluated amount(const std::optional<Rational>& value, const Dimension& dimension, const Formula& term)
{
    if (!value) {
        return BoundError{Kind::OutOfRange, term.span(), tr("%1 is too large, or divides by zero.").arg(print(term))};
    }
    return Amount{*value, dimension};
}

class Evaluator {
public:
    const Context& context;
    Rational bareSeconds;

    /// Reads a plain number as so many of the bare unit.
    Evaluated asTime(const Amount& found, const Formula& term) const
    {
        if (found.dimension.isPlain()) {
            return amount(found.value.times(bareSeconds), timeDimension(), term);
        }
        return found.dimension == timeDimension() ? Evaluated(found) : notATime(term);
    }

    Evaluated evaluate(const Formula& term) const
    {
        if (term.operands().empty()) {
            return leaf(term);
        }
        Evaluated total = evaluate(term.operand());
        if (total && (term.op() == Op::Negate || (term.op() == Op::Abs && total->value < 0))) {
            total->value = -total->value;
        }
        for (size_t i = 1; total && i < term.operands().size(); ++i) {
            const Evaluated next = evaluate(term.operand(i));
            total = next ? combine(term, *total, *next) : next;
        }
        return total;
    }

private:
    static Evaluated of(const Quantity& quantity, const Formula& term)
    {
        return amount(quantity.inBaseUnits(), findUnit(quantity.unit).value_or(Unit()).dimension, term);
    }

    Evaluated leaf(const Formula& term) const
    {
        if (term.op() == Op::Number) {
            return of(term.quantity(), term);
        }
        if (term.op() != Op::Name) {
            return notATime(term);
        }
        if (const auto value = constantValue(context.glossary.value(term.text()))) {
            return of(*value, term);
        }
        return BoundError{Kind::UnboundParameter, term.span(),
                          tr("The parameter %1 has no value. Give it one in the glossary.").arg(term.text())};
    }

    Evaluated combine(const Formula& term, const Amount& left, const Amount& right) const
    {
        if (term.op() == Op::Multiply) {
            return amount(left.value.times(right.value), left.dimension * right.dimension, term);
        }
        if (term.op() == Op::Divide) {
            return amount(left.value.dividedBy(right.value), left.dimension / right.dimension, term);
        }
        if (left.dimension != right.dimension) {
            const Evaluated leftTime = asTime(left, term);
            const Evaluated rightTime = asTime(right, term);
            return leftTime && rightTime ? combine(term, *leftTime, *rightTime) : notATime(term);
        }
        switch (term.op()) {
        case Op::Add: return amount(left.value.plus(right.value), left.dimension, term);
        case Op::Subtract: return amount(left.value.minus(right.value), left.dimension, term);
        case Op::Min: return left.value < right.value ? left : right;
        case Op::Max: return left.value < right.value ? right : left;
        default: return notATime(term);
        }
    }
};

Result<qint64, BoundError> stepAt(const Formula& end, const Context& context)
{
    constexpr qint64 mostSteps = qint64(1) << 60;
    const auto step = positiveSeconds(parseQuantity(context.time.step));
    if (!step) {
        return BoundError{Kind::BadSettings, end.span(),
                          tr("The step “%1” is not a length of time above zero.").arg(context.time.step)};
    }
    const auto seconds = secondsOf(end, context);
    if (!seconds) {
        return seconds.error();
    }
    const auto count = seconds->dividedBy(*step);
    if (!count || *count > mostSteps) {
        return BoundError{Kind::OutOfRange, end.span(), tr("%1 is too many steps.").arg(print(end))};
    }
    if (!count->isWhole()) {
        return BoundError{Kind::BetweenSteps, end.span(),
                          tr("%1 falls between two steps of %2.").arg(print(end), context.time.step)};
    }
    return count->numerator();
}

} // namespace

std::optional<Quantity> constantValue(const Entry& entry)
{
    auto quantity = entry.kind == NameKind::Constant ? parseQuantity(entry.value) : std::nullopt;
    if (quantity && quantity->unit.isEmpty()) {
        quantity->unit = entry.unit.trimmed();
    }
    return quantity && findUnit(quantity->unit) ? quantity : std::nullopt;
}

Result<Rational, BoundError> secondsOf(const Formula& end, const Context& context)
{
    const auto bareSeconds = positiveSeconds(Quantity{1, context.time.bareUnit});
    if (!bareSeconds) {
        return BoundError{Kind::BadSettings, end.span(), tr("“%1” is not a unit of time.").arg(context.time.bareUnit)};
    }
    const Evaluator evaluator{context, *bareSeconds};
    const Evaluated found = evaluator.evaluate(end);
    const Evaluated time = found ? evaluator.asTime(*found, end) : found;
    if (!time) {
        return time.error();
    }
    if (time->value < 0) {
        return BoundError{Kind::OutOfRange, end.span(),
                          tr("%1 is below zero, which a bound cannot be.").arg(print(end))};
    }
    return time->value;
}

Result<Steps, BoundError> stepsOf(const Bound& bound, const Context& context)
{
    const auto first = stepAt(bound.lower, context);
    if (!first) {
        return first.error();
    }
    Steps steps{*first + (bound.lowerOpen ? 1 : 0)};
    if (bound.upper) {
        const auto last = stepAt(*bound.upper, context);
        if (!last) {
            return last.error();
        }
        if (*last < *first) {
            return BoundError{Kind::OutOfRange, bound.span, tr("This bound ends before it starts.")};
        }
        steps.last = *last - (bound.upperOpen ? 1 : 0);
    }
    return steps;
}

} // namespace core::logic
