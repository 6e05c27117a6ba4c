#pragma once

#include "core/reasoning/window.h"

namespace core::reasoning {

/// An until whose window has an unbound end.
template <typename Value>
struct Unbound {
    Direction direction;
    Value hold;
    Value goal;
    Window window;
};

/// Reduces every operator of the language to negation, conjunction and a bounded until in either direction, and works
/// those out in an Algebra, which has:
///
///     Value truth();
///     Result<Value, Reason> proposition(const logic::Formula&);
///     Value negation(Value);
///     Value conjunction(std::vector<Value>);
///     Value until(Direction, Value hold, Value goal, int first, int last);   // first <= last
///     Value between(Value least, Value most, const Unbound<Value>&);
///     bool ends();                       // whether traces do
///     std::optional<Reason> failure();   // a reason to give up
template <typename Algebra>
class Semantics {
public:
    using Value = typename Algebra::Value;

    Semantics(Algebra& algebra, const logic::Context& context)
        : m_algebra(algebra)
        , m_context(context)
    {
    }

    Result<Value, Reason> interpret(const logic::Formula& formula)
    {
        Value value = valueOf(formula);
        if (m_failure) {
            return *std::exchange(m_failure, {});
        }
        return value;
    }

private:
    using Op = logic::Op;

    Value valueOf(const logic::Formula& formula)
    {
        if (!m_failure) {
            m_failure = m_algebra.failure();
        }
        if (m_failure) {
            return {};
        }
        if (formula.op() == Op::Name || logic::isComparison(formula.op())) {
            return checked(m_algebra.proposition(formula));
        }
        std::vector<Value> operands;
        operands.reserve(formula.operands().size());
        for (const logic::Formula& operand : formula.operands()) {
            operands.push_back(valueOf(operand));
        }
        if (m_failure) {
            return {};
        }
        return logic::isTemporal(formula.op()) ? temporal(formula, operands) : connective(formula, std::move(operands));
    }

    Value connective(const logic::Formula& formula, std::vector<Value> operands)
    {
        switch (formula.op()) {
        case Op::True: return m_algebra.truth();
        case Op::False: return falsity();
        case Op::Not: return negation(std::move(operands[0]));
        case Op::And: return m_algebra.conjunction(std::move(operands));
        case Op::Or: return disjunction(std::move(operands));
        case Op::Implies: return disjunction({negation(operands[0]), operands[1]});
        case Op::Iff:
            return m_algebra.conjunction(
                {disjunction({negation(operands[0]), operands[1]}), disjunction({operands[0], negation(operands[1])})});
        default: m_failure = reasonFor(Cause::TypeClash, formula.span()); return {};
        }
    }

    Value temporal(const logic::Formula& formula, const std::vector<Value>& operands)
    {
        const Window window = checked(windowOf(formula, m_context));
        const Value& a = operands.front();
        const Value& b = operands.back();
        switch (formula.op()) {
        case Op::StrongNext:
        case Op::Eventually: return until(Direction::Future, m_algebra.truth(), b, window);
        case Op::Yesterday:
        case Op::Once: return until(Direction::Past, m_algebra.truth(), b, window);
        case Op::Next:
        case Op::Always: return release(Direction::Future, falsity(), b, window);
        case Op::WeakYesterday:
        case Op::Historically: return release(Direction::Past, falsity(), b, window);
        case Op::Until: return until(Direction::Future, a, b, window);
        case Op::Since: return until(Direction::Past, a, b, window);
        case Op::Release: return release(Direction::Future, a, b, window);
        case Op::Triggered: return release(Direction::Past, a, b, window);
        default: return weakUntil(a, b, window, checked(windowFromNow(formula, m_context)));
        }
    }

    Value weakUntil(const Value& hold, const Value& goal, const Window& window, const Window& fromNow)
    {
        if (window.first == 0 && window.last >= 0 && window.unbound != Window::Unbound::First) {
            // The same, without an eventuality for the solver to choose.
            return release(Direction::Future, goal, disjunction({hold, goal}), window);
        }
        return disjunction(
            {until(Direction::Future, hold, goal, window), release(Direction::Future, falsity(), hold, fromNow)});
    }

    Value until(Direction direction, const Value& hold, const Value& goal, const Window& window)
    {
        if (window.unbound == Window::Unbound::Neither) {
            return window.last < window.first ? falsity()
                                              : m_algebra.until(direction, hold, goal, window.first, window.last);
        }
        // Whatever the parameters are, `least` implies it and it implies `most`.
        Value least = falsity();
        if (window.unbound == Window::Unbound::Last) {
            least = m_algebra.until(direction, hold, goal, window.first, window.first);
        } else if (direction == Direction::Future && !m_algebra.ends()) {
            least = release(direction, falsity(), m_algebra.conjunction({hold, goal}), {});
        }
        Value most = m_algebra.until(direction, hold, goal, window.first, unlimited);
        return m_algebra.between(std::move(least), std::move(most), {direction, hold, goal, window});
    }

    Value release(Direction direction, const Value& end, const Value& kept, const Window& window)
    {
        return negation(until(direction, negation(end), negation(kept), window));
    }

    Value disjunction(std::vector<Value> operands)
    {
        for (Value& operand : operands) {
            operand = negation(std::move(operand));
        }
        return negation(m_algebra.conjunction(std::move(operands)));
    }

    Value negation(Value value) { return m_algebra.negation(std::move(value)); }
    Value falsity() { return negation(m_algebra.truth()); }

    template <typename T>
    T checked(Result<T, Reason> result)
    {
        if (result) {
            return std::move(*result);
        }
        m_failure = result.error();
        return {};
    }

    Algebra& m_algebra;
    const logic::Context& m_context;
    std::optional<Reason> m_failure;
};

} // namespace core::reasoning
