#include "tests/logs/naivemonitor.h"

#include <algorithm>
#include <cmath>

namespace oracle {
namespace {

using core::logic::Bound;
using core::logic::Formula;
using core::logic::Op;
using Value = NaiveMonitor::Value;

Value negation(Value value)
{
    return Value(NaiveMonitor::Yes - value);
}

Value valueOf(bool truth)
{
    return truth ? NaiveMonitor::Yes : NaiveMonitor::No;
}

} // namespace

double NaiveMonitor::number(const Formula& term, int sample) const
{
    if (term.operands().empty()) {
        return term.op() == Op::Name ? columns.constFind(term.text())->at(size_t(sample))
                                     : term.quantity().value.toDouble();
    }
    const double left = number(term.operands().front(), sample);
    const double right = number(term.operands().back(), sample);
    switch (std::isnan(left + right) ? Op::Add : term.op()) {
    case Op::Negate: return -left;
    case Op::Abs: return std::abs(left);
    case Op::Subtract: return left - right;
    case Op::Min: return std::min(left, right);
    case Op::Max: return std::max(left, right);
    default: return left + right;
    }
}

Value NaiveMonitor::valueAt(const Formula& formula, int sample, Outlook outlook)
{
    const std::tuple<const void*, int, int> key(&formula, sample, outlook);
    const auto known = m_known.find(key);
    return known != m_known.end() ? known->second : m_known[key] = workOut(formula, sample, outlook);
}

Value NaiveMonitor::workOut(const Formula& formula, int sample, Outlook outlook)
{
    const auto is = [&](size_t index) { return valueAt(formula.operand(index), sample, outlook); };
    const auto isNot
        = [&](size_t index) { return negation(valueAt(formula.operand(index), sample, Outlook(-outlook))); };
    switch (formula.op()) {
    case Op::True: return Yes;
    case Op::False: return No;
    case Op::Name: return std::isnan(number(formula, sample)) ? Missing : valueOf(number(formula, sample) != 0);
    case Op::Not: return isNot(0);
    case Op::And:
    case Op::Or: {
        Value all = is(0);
        for (size_t index = 1; index < formula.operands().size(); ++index) {
            all = formula.op() == Op::And ? std::min(all, is(index)) : std::max(all, is(index));
        }
        return all;
    }
    case Op::Implies: return std::max(isNot(0), is(1));
    case Op::Iff: return std::min(std::max(isNot(0), is(1)), std::max(is(0), isNot(1)));
    default: break;
    }
    if (core::logic::isTemporal(formula.op())) {
        return temporal(formula, sample, outlook);
    }
    const double d = number(formula.operand(0), sample) - number(formula.operand(1), sample);
    const std::array relations = {d == 0, d != 0, (d < 0), d <= 0, (d > 0), d >= 0};
    return std::isnan(d) ? Missing : valueOf(relations.at(size_t(formula.op()) - size_t(Op::Equal)));
}

Value NaiveMonitor::reach(const Operand& hold, const Operand& goal, const Bound& bound, int sample, int direction,
                          Outlook outlook) const
{
    const double lower = bound.lower.quantity().value.toDouble();
    const double upper = bound.upper ? bound.upper->quantity().value.toDouble() : INFINITY;
    const auto isEarly = [&](double distance) { return bound.lowerOpen ? distance <= lower : distance < lower; };
    const auto isLate = [&](double distance) { return bound.upperOpen ? distance >= upper : distance > upper; };
    if (lower == upper && (bound.lowerOpen || bound.upperOpen)) {
        return No;
    }
    const auto distanceTo = [&](int other) { return std::abs(seconds[size_t(other)] - seconds[size_t(sample)]); };
    const int count = int(seconds.size());
    std::vector<int> window;
    int heldSample = -1; // The last one before the window.
    for (int other = sample; other >= 0 && other < count; other += direction) {
        if (!isEarly(distanceTo(other)) && !isLate(distanceTo(other))) {
            window.push_back(other);
        } else if (direction > 0 ? isEarly(distanceTo(other)) : isLate(distanceTo(other)) && heldSample < 0) {
            heldSample = other;
        }
    }
    const bool isOpen = direction > 0 && upper > distanceTo(count - 1);
    const bool standsIn = window.empty() && !isOpen && heldSample >= 0;
    if (standsIn) {
        window.push_back(heldSample);
    }
    if (isOpen && outlook == Best) {
        window.push_back(count);
    }
    Value best = No;
    Value held = Yes;
    int next = sample;
    for (const int other : window) {
        for (; next != other; next += direction) {
            held = std::min(held, hold(next));
        }
        held = standsIn ? std::min(held, hold(other)) : held;
        best = std::max(best, std::min(held, other == count ? Yes : goal(other)));
    }
    return best;
}

Value NaiveMonitor::temporal(const Formula& formula, int sample, Outlook outlook)
{
    const auto opposite = Outlook(-outlook);
    const auto is
        = [&](const Formula& part) { return [&, at = &part](int other) { return valueAt(*at, other, outlook); }; };
    const auto isNot = [&](const Formula& part) {
        return [&, at = &part](int other) { return negation(valueAt(*at, other, outlook)); };
    };
    const auto always = [](int) { return Yes; };
    const Formula& left = formula.operands().front();
    const Formula& right = formula.operands().back();
    const Op op = formula.op();
    if (core::logic::isStep(op) && !formula.bound()) {
        const int other = op == Op::Next || op == Op::StrongNext ? sample + 1 : sample - 1;
        if (other >= 0 && other < std::ssize(seconds)) {
            return valueAt(left, other, outlook);
        }
        return valueOf(op == Op::WeakYesterday || (op == Op::Next && outlook != Worst)
                       || (op == Op::StrongNext && outlook == Best));
    }
    const Bound bound = formula.bound() ? *formula.bound() : Bound{Formula::number({0})};
    switch (op) {
    case Op::StrongNext:
    case Op::Eventually: return reach(always, is(right), bound, sample, 1, outlook);
    case Op::Yesterday:
    case Op::Once: return reach(always, is(right), bound, sample, -1, outlook);
    case Op::Next:
    case Op::Always: return negation(reach(always, isNot(right), bound, sample, 1, opposite));
    case Op::WeakYesterday:
    case Op::Historically: return negation(reach(always, isNot(right), bound, sample, -1, opposite));
    case Op::Until: return reach(is(left), is(right), bound, sample, 1, outlook);
    case Op::Since: return reach(is(left), is(right), bound, sample, -1, outlook);
    case Op::Release: return negation(reach(isNot(left), isNot(right), bound, sample, 1, opposite));
    case Op::Triggered: return negation(reach(isNot(left), isNot(right), bound, sample, -1, opposite));
    default:
        const Bound fromNow{.lower = Formula::number({0}), .upper = bound.upper, .upperOpen = bound.upperOpen};
        return std::max(reach(is(left), is(right), bound, sample, 1, outlook),
                        negation(reach(always, isNot(left), fromNow, sample, 1, opposite)));
    }
}

} // namespace oracle
