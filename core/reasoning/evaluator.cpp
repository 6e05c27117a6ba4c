#include "core/reasoning/evaluator.h"

#include "core/reasoning/connectives.h"
#include "core/reasoning/propositions.h"
#include "core/reasoning/semantics.h"

#include <span>

namespace core::reasoning {

namespace {

constexpr qint64 maxSteps = 2'000'000;

/// For each formula, the number of steps after the loop has begun from which its values repeat with the loop.
struct Settling {
    using Value = qint64;

    qint64 loopLength;

    static Value truth() { return 0; }
    static Result<Value, Reason> proposition(const logic::Formula&) { return 0; }
    static Value negation(Value value) { return value; }
    static Value conjunction(const std::vector<Value>& values) { return std::ranges::max(values); }
    static Value between(Value least, Value most, const Unbound<Value>&) { return std::max(least, most); }
    static bool ends() { return false; }
    static std::optional<Reason> failure() { return std::nullopt; }

    Value until(Direction direction, Value hold, Value goal, int first, int last) const
    {
        const qint64 memory = last == unlimited ? first + loopLength : last;
        return std::max(hold, goal) + (direction == Direction::Past ? memory : 0);
    }
};

/// For each formula, its value at each step.
class Stepwise {
public:
    /// Without unbound parameters the two bits of a step are equal.
    using Value = std::vector<quint8>;
    static constexpr quint8 sure = 1;
    static constexpr quint8 possible = 2;
    static constexpr quint8 yes = sure | possible;

    /// The trace is written out to `length` steps, of which the last `loopLength` repeat.
    Stepwise(const Trace& trace, int length, int loopLength, const Deadline& deadline)
        : m_trace(trace)
        , m_length(length)
        , m_loopLength(loopLength)
        , m_deadline(deadline)
    {
        for (const Row& row : trace.rows) {
            m_rows.append(row.proposition);
        }
    }

    Value truth() const { return filled(yes); }
    bool ends() const { return m_loopLength == 0; }

    std::optional<Reason> failure() const
    {
        constexpr int stepsWorthPolling = 256;
        const bool late = m_length > stepsWorthPolling && m_deadline.expired();
        return late ? std::optional(reasonFor(m_deadline.cause())) : std::nullopt;
    }

    Result<Value, Reason> proposition(const logic::Formula& formula) const
    {
        const std::optional<int> row = m_rows.find(formula);
        if (!row) {
            return reasonFor(Cause::BadTrace, formula.span());
        }
        Value values = filled(0);
        size_t column = 0;
        for (qint64 step = 0; step < m_length;) {
            const Column& run = m_trace.columns[column];
            std::fill_n(values.begin() + step, std::min(run.length, m_length - step), run.cells[*row] ? yes : 0);
            step += run.length;
            column = column + 1 < m_trace.columns.size() ? column + 1 : m_trace.loopStart.value_or(0);
        }
        return values;
    }

    static Value negation(Value values)
    {
        for (quint8& value : values) {
            value = ((value & possible) != 0 ? 0 : sure) | ((value & sure) != 0 ? 0 : possible);
        }
        return values;
    }

    static Value conjunction(std::vector<Value> operands)
    {
        for (const Value& operand : std::span(operands).subspan(1)) {
            std::ranges::transform(operands[0], operand, operands[0].begin(), std::bit_and());
        }
        return std::move(operands[0]);
    }

    static Value between(Value least, const Value& most, const Unbound<Value>&)
    {
        std::ranges::transform(least, most, least.begin(), [](int a, int b) { return (a & sure) | (b & possible); });
        return least;
    }

    Value until(Direction direction, const Value& hold, const Value& goal, int first, int last)
    {
        Value values = filled(0);
        for (const quint8 bit : {sure, possible}) {
            measure(direction, goal, bit, bit, m_toGoal);
            measure(direction, hold, bit, 0, m_toLapse);
            for (int step = 0; step < m_length; ++step) {
                const int start = moved(direction, step, first);
                if (start >= 0 && m_toGoal[start] != unlimited
                    && first + m_toGoal[start] <= std::min(last, m_toLapse[step])) {
                    values[step] |= bit;
                }
            }
        }
        return values;
    }

private:
    Value filled(quint8 value) const
    {
        Value values(m_length, value);
        return values;
    }

    /// The step that lies `distance` away, or -1 if there is none.
    int moved(Direction direction, int step, int distance) const
    {
        if (direction == Direction::Past) {
            return std::max(step - distance, -1);
        }
        const int beyond = step + distance - m_length;
        if (beyond < 0) {
            return step + distance;
        }
        return ends() ? -1 : m_length - m_loopLength + beyond % m_loopLength;
    }

    /// For each step, the distance to the nearest one whose `bit` is `wanted`, or `unlimited`.
    void measure(Direction direction, const Value& values, quint8 bit, quint8 wanted, std::vector<int>& distances) const
    {
        distances.resize(m_length);
        int distance = unlimited;
        const auto visit = [&](int step) {
            distance = (values[step] & bit) == wanted ? 0 : distance + (distance == unlimited ? 0 : 1);
            distances[step] = distance;
        };
        for (int count = 0; direction == Direction::Future && count < m_loopLength; ++count) {
            visit(m_length - 1 - count);
        }
        for (int count = 0; count < m_length; ++count) {
            visit(direction == Direction::Past ? count : m_length - 1 - count);
        }
    }

    const Trace& m_trace;
    int m_length;
    int m_loopLength;
    const Deadline& m_deadline;
    Propositions m_rows;
    std::vector<int> m_toGoal;
    std::vector<int> m_toLapse;
};

bool isWellFormed(const Trace& trace)
{
    const auto fits = [&](const Column& column) {
        return column.length > 0 && column.length < unlimited && column.cells.size() == trace.rows.size();
    };
    const int loopStart = trace.loopStart.value_or(0);
    return loopStart >= 0 && loopStart < std::ssize(trace.columns) && std::ranges::all_of(trace.columns, fits);
}

bool looksBack(const logic::Formula& formula)
{
    return isPast(formula.op()) || std::ranges::any_of(formula.operands(), looksBack);
}

} // namespace

Result<bool, Reason> holdsOn(const logic::Formula& formula, const Trace& trace, const logic::Context& context,
                             const Deadline& deadline)
{
    if (!isWellFormed(trace)) {
        return reasonFor(Cause::BadTrace);
    }
    qint64 length = trace.firstStep(int(trace.columns.size()));
    Settling settling{trace.loopStart ? length - trace.firstStep(*trace.loopStart) : 0};
    if (trace.loopStart && looksBack(formula)) {
        const auto extra = Semantics(settling, context).interpret(formula);
        if (!extra) {
            return extra.error();
        }
        length += *extra;
    }
    if (length > maxSteps) {
        return reasonFor(Cause::TooLarge);
    }
    Stepwise stepwise(trace, int(length), int(settling.loopLength), deadline);
    const auto values = Semantics(stepwise, context).interpret(formula);
    if (!values) {
        return values.error();
    }
    if (values->front() == Stepwise::possible) {
        return reasonFor(Cause::UnboundParameter);
    }
    return values->front() == Stepwise::yes;
}

} // namespace core::reasoning
