#include "core/reasoning/problem.h"

#include "core/logic/parser.h"
#include "core/reasoning/decide.h"
#include "core/reasoning/evaluator.h"
#include "core/reasoning/rewrite.h"

namespace core::reasoning {

Problem::Problem(const logic::Context& context)
    : m_context(context)
    , m_theory(m_graph)
    , m_lowering(m_graph, m_theory, context)
{
}

Result<Ref, Reason> Problem::add(const logic::Formula& formula)
{
    return Semantics(m_lowering, m_context).interpret(m_added.emplace_back(formula));
}

Outcome Problem::decide(Ref goal, const Deadline& deadline)
{
    Lasso unused;
    return decide(goal, deadline, unused);
}

Outcome Problem::decide(Ref goal, const Deadline& deadline, Lasso& lasso)
{
    const std::vector<Ref> choices = m_lowering.choicesIn(goal);
    Decision decision;
    if (choices.empty()) {
        decision = decideExactly(goal, deadline);
    } else {
        // Yes needs one trace that suits every value of the parameters, and No that none suits any.
        decision = decideExactly(despite(m_graph, goal, choices), deadline.within(deadline.left() / 2));
        if (decision.answer != Answer::Yes) {
            decision = decideExactly(m_graph.all({goal, m_lowering.lawsOf(choices)}), deadline);
            if (decision.answer == Answer::Yes) {
                return unknownOutcome(reasonFor(Cause::UnboundParameter, m_lowering.spanOf(choices.front())));
            }
        }
    }
    if (decision.answer == Answer::Unknown) {
        return unknownOutcome(reasonFor(decision.cause));
    }
    lasso = std::move(decision.lasso);
    return {decision.answer};
}

Decision Problem::decideExactly(Ref goal, const Deadline& deadline)
{
    if (m_lowering.ends() || !m_theory.forms().empty()) {
        goal = m_graph.all({goal, m_lowering.lifetime(), m_theory.rigidity()});
    }
    Decision decision = reasoning::decide(m_graph, m_theory, goal, m_lowering.alive(), deadline);
    if (decision.answer == Answer::Yes && m_theory.allows(decision.lasso, deadline) != Answer::Yes) {
        return Decision::unknown(deadline.expired() ? deadline.cause() : m_theory.doubt());
    }
    return decision;
}

Outcome Problem::solve(Ref goal, const logic::Formula& written, const Deadline& deadline)
{
    Lasso lasso;
    Outcome outcome = decide(goal, deadline, lasso);
    if (outcome.answer != Answer::Yes) {
        return outcome;
    }
    outcome.witness = traceOf(lasso);
    const auto holds = holdsOn(written, *outcome.witness, m_context, deadline);
    if (!holds) {
        return unknownOutcome(holds.error());
    }
    return *holds ? std::move(outcome) : unknownOutcome(reasonFor(Cause::Internal));
}

Outcome Problem::solve(const logic::Formula& formula, const Deadline& deadline)
{
    const auto goal = add(formula);
    return goal ? solve(*goal, formula, deadline) : unknownOutcome(goal.error());
}

Trace Problem::traceOf(const Lasso& lasso)
{
    for (const logic::Formula& proposition : std::span(m_lowering.propositions().list()).subspan(m_rows.size())) {
        const bool isName = proposition.op() == logic::Op::Name;
        m_rows.push_back({isName ? proposition.text() : logic::print(proposition), proposition});
    }
    Trace trace{m_rows, {}, {}};
    for (int index = 0; index < std::ssize(lasso.runs); ++index) {
        const Lasso::Run& run = lasso.runs[index];
        if (!valueOf(m_lowering.alive(), run.letter)) {
            break;
        }
        Column column{{}, run.length};
        for (const Ref ref : m_lowering.propositionRefs()) {
            column.cells.push_back(valueOf(ref, run.letter));
        }
        if (index == lasso.loopStart) {
            trace.loopStart = int(trace.columns.size());
        }
        if (index > 0 && index != lasso.loopStart && trace.columns.back().cells == column.cells) {
            trace.columns.back().length += column.length;
        } else {
            trace.columns.push_back(std::move(column));
        }
    }
    if (trace.loopStart == std::ssize(trace.columns) - 1) {
        trace.columns.back().length = 1;
    }
    return trace;
}

bool Problem::valueOf(Ref ref, const Letter& letter) const
{
    const bool value = m_graph.kind(ref) == Graph::Kind::Atom
        ? letter[m_graph.number(ref)]
        : std::ranges::all_of(m_graph.operands(ref), [&](Ref operand) { return valueOf(operand, letter); });
    return value != ref.negated();
}

} // namespace core::reasoning
