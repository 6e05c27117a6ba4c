#include "core/reasoning/trace.h"

#include "core/base/text.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/evaluator.h"
#include "core/reasoning/problem.h"

#include <set>

namespace core::reasoning {

namespace {

using logic::Formula;

/// Whether there are numbers for the comparisons' cells: Holds if so.
Evaluation checkArithmetic(const Trace& trace, logic::Context context, const Deadline& deadline)
{
    context.finite = false;
    Problem problem(context);
    Graph& graph = problem.graph();
    std::vector<Ref> rows;
    for (const Row& row : trace.rows) {
        const auto ref = problem.add(row.proposition);
        if (!ref) {
            return {.reason = ref.error()};
        }
        rows.push_back(*ref);
    }
    // The order of the columns means nothing to arithmetic; only their constants tie them together.
    std::set<Ref> distinct;
    Ref sequence;
    for (int column = 0; column < std::ssize(trace.columns); ++column) {
        std::vector<Ref> cells;
        cells.reserve(rows.size());
        for (size_t row = 0; row < rows.size(); ++row) {
            cells.push_back(rows[row].negatedIf(!trace.columns[column].cells[row]));
        }
        const Ref step = graph.all(std::move(cells));
        if (distinct.insert(step).second) {
            if (problem.decide(step, deadline).answer == Answer::No) {
                return {Truth::Impossible, column};
            }
            sequence = graph.all({step, graph.shifted(Direction::Future, sequence, 1)});
        }
    }
    const Outcome outcome = problem.decide(sequence, deadline);
    if (outcome.answer == Answer::Unknown) {
        return {.reason = outcome.reason};
    }
    return {outcome.answer == Answer::Yes ? Truth::Holds : Truth::Impossible};
}

} // namespace

qint64 Trace::firstStep(int column) const
{
    qint64 step = 0;
    for (const Column& earlier : std::span(columns).first(column)) {
        step += earlier.length;
    }
    return step;
}

std::vector<Formula> propositionsOf(const Formula& formula)
{
    Propositions propositions;
    propositions.collect(formula);
    return propositions.list();
}

Evaluation evaluate(const Formula& formula, const Trace& trace, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    const auto holds = holdsOn(formula, trace, context, deadline);
    const auto isComparison = [](const Row& row) { return logic::isComparison(row.proposition.op()); };
    if ((holds || holds.error().cause == Cause::UnboundParameter) && std::ranges::any_of(trace.rows, isComparison)) {
        if (Evaluation arithmetic = checkArithmetic(trace, context, deadline); arithmetic.truth != Truth::Holds) {
            return arithmetic;
        }
    }
    if (!holds) {
        return {.reason = holds.error()};
    }
    return {*holds ? Truth::Holds : Truth::Fails};
}

Evaluation evaluate(const std::vector<Formula>& conjunction, const Trace& trace, const logic::Context& context,
                    const Budget& budget)
{
    return evaluate(allOf(conjunction), trace, context, budget);
}

QString toText(const Trace& trace)
{
    QStringList columns;
    for (const Column& column : trace.columns) {
        QStringList labels;
        for (size_t row = 0; row < trace.rows.size(); ++row) {
            if (column.cells[row]) {
                labels.append(trace.rows[row].label);
            }
        }
        const QString count = column.length > 1 ? u"×%1"_s.arg(column.length) : QString();
        columns.append(u'{' + labels.join(", "_L1) + u'}' + count);
    }
    if (trace.loopStart) {
        columns[*trace.loopStart].prepend("loop("_L1);
        columns.back().append(u')');
    }
    return columns.join("; "_L1);
}

} // namespace core::reasoning
