#include "core/dialects/arithmetic.h"

#include "core/base/text.h"
#include "core/reasoning/shares.h"

#include <span>

namespace core::dialects {
namespace {

using logic::Formula;
using logic::Op;
using logic::Rational;
using reasoning::Share;

/// A term. Its value in base units is what is written, times `factor`.
struct Term {
    Text text;
    std::optional<Rational> number; ///< If it is just that.
    Rational factor = 1;
    /// The factor that a bare number takes beside it. Nothing if it is bare itself.
    std::optional<Rational> unit;
    bool varies = false;
    bool addsBareNumber = false;
    logic::Dimension dimension;

    bool isPlainNumber() const { return !unit && !varies; }
    reasoning::Factor asFactor() const { return reasoning::factorOf(dimension, isPlainNumber()); }
};

class Writer {
public:
    Writer(const Dialect& dialect, const std::function<Symbol&(const Formula&)>& symbolOf)
        : m_dialect(dialect)
        , m_symbolOf(symbolOf)
    {
    }

    Result<Text> write(const Formula& comparison)
    {
        Term left = termOf(comparison.operand(0));
        Term right = termOf(comparison.operand(1));
        align(left, right);
        for (Symbol* symbol : m_unitless) {
            symbol->inBaseUnits |= left.unit.has_value();
        }
        const auto isUnitless = [&](const Formula& side) {
            return side.op() == Op::Name && side.text() == m_unitless.front()->entry.name;
        };
        if (m_unitless.size() == 1 && left.unit && std::ranges::any_of(comparison.operands(), isUnitless)) {
            m_unitless.front()->dimension = left.dimension;
        }
        if (m_problem) {
            return Error{ErrorCode::BadInput, *m_problem};
        }
        return infix(comparison.op(), left.text, right.text);
    }

private:
    Rational exact(std::optional<Rational> number)
    {
        if (!number) {
            m_problem = tr("A number is too large to convert exactly.");
        }
        return number.value_or(1);
    }

    Text infix(Op op, const Text& left, const Text& right) const
    {
        return {left.operand() + u' ' + m_dialect.operators.at(op) + u' ' + right.operand()};
    }
    Text quotient(const Text& left, const Text& right) const
    {
        return {m_dialect.quotient.arg(left.operand(), right.operand())};
    }

    Term measured(Term term, const QString& unitName) const
    {
        if (const auto unit = logic::findUnit(unitName); unit && !unitName.isEmpty()) {
            term.unit = term.factor = unit->factor;
            term.dimension = unit->dimension;
        }
        term.addsBareNumber = term.isPlainNumber() && term.number != Rational(0);
        return term;
    }

    Term numberTerm(const logic::Quantity& quantity) const
    {
        return measured({numberText(m_dialect, quantity.value), quantity.value}, quantity.unit);
    }

    Term nameTerm(const Formula& name)
    {
        Symbol& symbol = m_symbolOf(name);
        if (const auto value = logic::constantValue(symbol.entry)) {
            return declarableValue(symbol.entry) ? measured({{symbol.identifier, true}}, value->unit)
                                                 : numberTerm(*value);
        }
        if (symbol.entry.unit.isEmpty()) {
            m_unitless.push_back(&symbol);
        }
        return measured({.text = {symbol.identifier, true}, .varies = true}, symbol.entry.unit);
    }

    void rescale(Term& term, Rational factor)
    {
        const Rational ratio = exact(std::exchange(term.factor, factor).dividedBy(factor));
        if (term.number) {
            term.number = exact(term.number->times(ratio));
            term.text = numberText(m_dialect, *term.number);
        } else if (ratio != 1) {
            term.text = infix(Op::Multiply, term.text, numberText(m_dialect, ratio));
        }
    }

    void adopt(Term& bare, const Term& other)
    {
        if (bare.unit || !other.unit) {
            return;
        }
        if (!bare.varies) {
            bare.factor = *other.unit;
        } else if (bare.addsBareNumber && other.unit != Rational(1)) {
            m_problem = tr("A bare number is added to a variable that has no unit. Give either one a unit.");
        }
        bare.unit = other.unit;
        bare.dimension = other.dimension;
    }

    /// Brings two terms that are added or compared to one scale, a variable's if there is one.
    void align(Term& left, Term& right)
    {
        adopt(left, right);
        adopt(right, left);
        if (right.varies && !left.varies) {
            rescale(left, right.factor);
        } else {
            rescale(right, left.factor);
        }
    }

    Term sum(Op op, Term left, Term right)
    {
        align(left, right);
        Term result = left;
        result.number.reset();
        result.varies |= right.varies;
        result.addsBareNumber |= right.addsBareNumber;
        if (op == Op::Add || op == Op::Subtract) {
            result.text = infix(op, left.text, right.text);
        } else if (m_dialect.operators.contains(op)) {
            result.text = {u"%1(%2, %3)"_s.arg(m_dialect.operators.at(op), left.text.text, right.text.text), true};
        } else { // The mean, and half the distance.
            const Text distance = absolute(infix(Op::Subtract, left.text, right.text));
            const Text both = infix(Op::Add, left.text, right.text);
            result.text = quotient(infix(op == Op::Max ? Op::Add : Op::Subtract, both, distance), {u"2"_s, true});
        }
        return result;
    }

    Term product(Op op, Term left, Term right)
    {
        const Share share = shareIn(op, left.asFactor(), right.asFactor());
        if (Term& part = share == Share::Left ? left : right; share != Share::Neither) {
            part.factor = exact(part.factor.times({1, 100}));
            rescale(part, 1);
            part.unit.reset();
            part.dimension = {};
        }
        const auto combined = [&](Rational one, Rational other) {
            return exact(op == Op::Divide ? one.dividedBy(other) : one.times(other));
        };
        Term result = left.isPlainNumber() ? right : left;
        result.text = op == Op::Divide ? quotient(left.text, right.text) : infix(op, left.text, right.text);
        result.number.reset();
        result.factor = combined(left.factor, right.factor);
        result.varies = left.varies || right.varies;
        result.dimension = op == Op::Divide ? left.dimension / right.dimension : left.dimension * right.dimension;
        if (left.unit || right.unit) {
            // Beside a ratio, or a product whose unit is partly unknown, a bare number is in base units.
            const bool known = (left.unit || !left.varies) && (right.unit || !right.varies);
            result.unit = known && !result.dimension.isPlain() ? combined(left.unit.value_or(1), right.unit.value_or(1))
                                                               : Rational(1);
        }
        return result;
    }

    static Text absolute(const Text& text) { return {"abs("_L1 + text.text + u')', true}; }

    Term termOf(const Formula& term)
    {
        if (term.op() == Op::Name || term.op() == Op::Number) {
            return term.op() == Op::Name ? nameTerm(term) : numberTerm(term.quantity());
        }
        Term result = termOf(term.operand());
        if (term.op() == Op::Abs) {
            result.text = absolute(result.text);
            result.number.reset();
        } else if (term.op() == Op::Negate && result.number) {
            result.number = -*result.number;
            result.text = numberText(m_dialect, *result.number);
        } else if (term.op() == Op::Negate) {
            result.text = {m_dialect.operators.at(Op::Negate) + result.text.operand()};
        }
        for (const Formula& operand : std::span(term.operands()).subspan(1)) {
            const bool multiplies = term.op() == Op::Multiply || term.op() == Op::Divide;
            result = multiplies ? product(term.op(), result, termOf(operand)) : sum(term.op(), result, termOf(operand));
            if (result.text.text.size() > maxTextLength) {
                m_problem = tr("It would be too long.");
                result.text = {};
            }
        }
        return result;
    }

    const Dialect& m_dialect;
    const std::function<Symbol&(const Formula&)>& m_symbolOf;
    std::vector<Symbol*> m_unitless;
    std::optional<QString> m_problem;
};

} // namespace

Text numberText(const Dialect& dialect, Rational number)
{
    if (number < 0) {
        return {dialect.operators.at(Op::Negate) + numberText(dialect, -number).operand()};
    }
    const QString text = number.toString();
    return text.contains(u'/') ? Text{dialect.fraction.arg(number.numerator()).arg(number.denominator())}
                               : Text{text, true};
}

Result<Text> numericComparison(const Dialect& dialect, const Formula& comparison,
                               const std::function<Symbol&(const Formula& name)>& symbolOf)
{
    return Writer(dialect, symbolOf).write(comparison);
}

std::optional<Rational> declarableValue(const logic::Entry& entry)
{
    const auto value = logic::constantValue(entry);
    return value && value->value >= 0 && !value->value.toString().contains(u'/') ? std::optional(value->value)
                                                                                 : std::nullopt;
}

} // namespace core::dialects
