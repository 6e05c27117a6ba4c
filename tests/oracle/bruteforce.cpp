#include "tests/oracle/bruteforce.h"

#include <cmath>

namespace oracle {

using core::logic::Op;

namespace {

using Values = std::vector<bool>;

bool isPast(Op op)
{
    using enum Op;
    return op == Yesterday || op == WeakYesterday || op == Historically || op == Once || op == Since || op == Triggered;
}

class Judge {
public:
    /// The loop is written out until every past operator must have settled.
    Judge(const Word& word, const Formula& formula)
        : m_word(word)
        , m_period(word.loopStart ? word.length - *word.loopStart : 0)
        , m_length(word.length)
    {
        core::logic::forEachNode(formula, [&](const Formula& node) {
            if (m_period > 0 && isPast(node.op())) {
                m_length += rangeOf(node).first + rangeOf(node).last.value_or(0) + m_period + 1;
            }
        });
    }

    Values valuesOf(const Formula& formula) const
    {
        const bool isProposition = formula.op() == Op::Name || core::logic::isComparison(formula.op());
        std::vector<Values> operands;
        for (size_t index = 0; !isProposition && index < formula.operands().size(); ++index) {
            operands.push_back(valuesOf(formula.operand(index)));
        }
        Values values(m_length);
        for (int step = 0; step < m_length; ++step) {
            values[step]
                = isProposition ? m_word.value(formula, folded(step, m_word.length)) : valueAt(formula, operands, step);
        }
        return values;
    }

private:
    int folded(int step, int length) const
    {
        while (step >= length) {
            step -= m_period;
        }
        return step;
    }

    bool valueAt(const Formula& formula, const std::vector<Values>& operands, int now) const
    {
        const auto isTrue = [&](const Values& values) { return values[now]; };
        switch (formula.op()) {
        case Op::True: return true;
        case Op::False: return false;
        case Op::Not: return !operands[0][now];
        case Op::And: return std::ranges::all_of(operands, isTrue);
        case Op::Or: return std::ranges::any_of(operands, isTrue);
        case Op::Implies: return !operands[0][now] || operands[1][now];
        case Op::Iff: return operands[0][now] == operands[1][now];
        default: return temporalAt(formula, operands.front(), operands.back(), now);
        }
    }

    bool temporalAt(const Formula& formula, const Values& left, const Values& right, int now) const
    {
        const Range range = rangeOf(formula);
        bool some = false;
        bool every = true;
        bool until = false;
        bool release = true;
        bool leftAlways = true;
        bool leftEver = false;
        for (int distance = 0; distance <= range.last.value_or(range.first + m_length); ++distance) {
            const int step = isPast(formula.op()) ? now - distance : now + distance;
            if (step < 0 || (m_period == 0 && step >= m_length)) {
                break;
            }
            const int at = folded(step, m_length);
            if (distance >= range.first) {
                some = some || right[at];
                every = every && right[at];
                until = until || (right[at] && leftAlways);
                release = release && (right[at] || leftEver);
            }
            leftAlways = leftAlways && left[at];
            leftEver = leftEver || left[at];
        }
        switch (formula.op()) {
        case Op::StrongNext:
        case Op::Yesterday:
        case Op::Eventually:
        case Op::Once: return some;
        case Op::Until:
        case Op::Since: return until;
        case Op::WeakUntil: return until || leftAlways;
        case Op::Release:
        case Op::Triggered: return release;
        default: return every;
        }
    }

    const Word& m_word;
    int m_period;
    int m_length;
};

double valueOf(const Formula& term, double x, double y)
{
    if (term.op() == Op::Name) {
        return term.text() == u"x" ? x : y;
    }
    if (term.op() == Op::Number) {
        return term.quantity().value.toDouble();
    }
    const double left = valueOf(term.operands().front(), x, y);
    const double right = valueOf(term.operands().back(), x, y);
    switch (term.op()) {
    case Op::Negate: return -left;
    case Op::Abs: return std::abs(left);
    case Op::Add: return left + right;
    case Op::Subtract: return left - right;
    case Op::Min: return std::min(left, right);
    case Op::Max: return std::max(left, right);
    case Op::Equal: return left == right;
    case Op::NotEqual: return left != right;
    case Op::Less: return left < right;
    case Op::LessEqual: return left <= right;
    case Op::Greater: return left > right;
    case Op::GreaterEqual: return left >= right;
    default: qFatal("The brute force does not know this term");
    }
}

} // namespace

Range rangeOf(const Formula& temporal)
{
    const core::logic::Bound* bound = temporal.bound();
    if (!bound) {
        return core::logic::isStep(temporal.op()) ? Range{1, 1} : Range{};
    }
    Range range{int(bound->lower.quantity().value.numerator()) + (bound->lowerOpen ? 1 : 0)};
    if (bound->upper) {
        range.last = int(bound->upper->quantity().value.numerator()) - (bound->upperOpen ? 1 : 0);
    }
    return range;
}

Word wordOf(const core::reasoning::Trace& trace)
{
    std::vector<size_t> columns;
    std::optional<int> loopStart;
    for (size_t column = 0; column < trace.columns.size(); ++column) {
        if (trace.loopStart == int(column)) {
            loopStart = int(columns.size());
        }
        columns.insert(columns.end(), trace.columns[column].length, column);
    }
    return {int(columns.size()), loopStart, [&trace, columns](const Formula& proposition, int step) {
                const auto row = std::ranges::find(trace.rows, proposition, &core::reasoning::Row::proposition);
                return bool(trace.columns[columns[step]].cells.at(row - trace.rows.begin()));
            }};
}

bool satisfies(const Word& word, const Formula& formula)
{
    return Judge(word, formula).valuesOf(formula)[0];
}

bool hasShortModel(const Formula& formula, int maxLength, bool finite)
{
    int bits = 0;
    Word word{.value = [&](const Formula& name, int step) {
        return (bits >> (2 * step + (name.text() == u"a" ? 0 : 1)) & 1) != 0;
    }};
    for (word.length = 1; word.length <= maxLength; ++word.length) {
        for (int start = 0; start < (finite ? 1 : word.length); ++start) {
            word.loopStart = finite ? std::nullopt : std::optional(start);
            for (bits = 0; bits < 1 << (2 * word.length); ++bits) {
                if (satisfies(word, formula)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool holdsAt(const Formula& formula, double x, double y)
{
    const auto value = [&](const Formula& comparison, int) { return valueOf(comparison, x, y) != 0; };
    return satisfies({1, std::nullopt, value}, formula);
}

} // namespace oracle
