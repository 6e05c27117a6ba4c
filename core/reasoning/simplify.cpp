#include "core/reasoning/evaluator.h"
#include "core/reasoning/examples.h"

namespace core::reasoning {

namespace {

void removeColumn(Trace& trace, int column)
{
    trace.columns.erase(trace.columns.begin() + column);
    if (trace.loopStart && (*trace.loopStart > column || *trace.loopStart == std::ssize(trace.columns))) {
        --*trace.loopStart;
    }
}

void joinEqualColumns(Trace& trace)
{
    for (int column = int(trace.columns.size()) - 1; column > 0; --column) {
        if (column != trace.loopStart && trace.columns[column].cells == trace.columns[column - 1].cells) {
            trace.columns[column - 1].length += trace.columns[column].length;
            removeColumn(trace, column);
        }
    }
}

/// Tries one small change after another, and keeps those after which the formula still holds.
class Simplifier {
public:
    Simplifier(Trace trace, const logic::Formula& formula, const logic::Context& context, const Budget& budget)
        : m_trace(std::move(trace))
        , m_formula(formula)
        , m_context(context)
        , m_deadline(budget)
    {
    }

    Trace run()
    {
        for (Trace before; before != m_trace && !m_deadline.expired();) {
            before = m_trace;
            shorten();
            clearCells();
            joinEqualColumns(m_trace);
        }
        return std::move(m_trace);
    }

private:
    enum class Arithmetic { Unchanged, Changed };

    template <typename Change>
    void attempt(Change change, Arithmetic arithmetic = Arithmetic::Unchanged)
    {
        if (m_deadline.expired()) {
            return;
        }
        Trace changed = m_trace;
        change(changed);
        const auto holds = holdsOn(m_formula, changed, m_context, m_deadline);
        if (holds && *holds
            && (arithmetic == Arithmetic::Unchanged
                || evaluate(m_formula, changed, m_context, m_deadline.rest()).truth == Truth::Holds)) {
            m_trace = std::move(changed);
        }
    }

    void shorten()
    {
        for (int column = int(m_trace.columns.size()) - 1; column >= 0; --column) {
            if (m_trace.columns[column].length > 1) {
                attempt([&](Trace& trace) { trace.columns[column].length = 1; });
            }
            if (m_trace.columns.size() > 1) {
                attempt([&](Trace& trace) { removeColumn(trace, column); });
            }
        }
        const int last = int(m_trace.columns.size()) - 1;
        if (m_trace.loopStart && m_trace.loopStart != last) {
            attempt([&](Trace& trace) { trace.loopStart = last; });
        }
    }

    /// From the end, so that what is left happens early.
    void clearCells()
    {
        for (int column = int(m_trace.columns.size()) - 1; column >= 0; --column) {
            for (size_t row = 0; row < m_trace.rows.size(); ++row) {
                const bool compares = logic::isComparison(m_trace.rows[row].proposition.op());
                if (m_trace.columns[column].cells[row]) {
                    attempt([&](Trace& trace) { trace.columns[column].cells[row] = false; },
                            compares ? Arithmetic::Changed : Arithmetic::Unchanged);
                }
            }
        }
    }

    Trace m_trace;
    const logic::Formula& m_formula;
    const logic::Context& m_context;
    Deadline m_deadline;
};

} // namespace

Trace simplified(Trace trace, const logic::Formula& formula, const logic::Context& context, const Budget& budget)
{
    const auto holds = holdsOn(formula, trace, context, Deadline(budget));
    return holds && *holds ? Simplifier(std::move(trace), formula, context, budget).run() : std::move(trace);
}

} // namespace core::reasoning
