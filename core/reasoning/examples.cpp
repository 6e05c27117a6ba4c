#include "core/reasoning/examples.h"

#include "core/reasoning/connectives.h"
#include "core/reasoning/problem.h"
#include "core/reasoning/triggers.h"

namespace core::reasoning {

namespace {

using logic::Formula;
using logic::Op;

/// What a response asks for, whenever that may be: `b` in F[0,5] b and in a U b.
Formula substanceOf(const Formula& response)
{
    if (logic::isTemporal(response.op()) || response.op() == Op::Implies) {
        return substanceOf(response.operands().back());
    }
    if (response.op() != Op::And && response.op() != Op::Or && response.op() != Op::Not) {
        return response;
    }
    std::vector<Formula> operands;
    std::ranges::transform(response.operands(), std::back_inserter(operands), substanceOf);
    return response.withOperands(std::move(operands));
}

Formula inTheEnd(const Formula& formula)
{
    return applied(Op::Eventually, applied(Op::Always, formula));
}

/// A timeline that is improved by one wish after another, as far as they can be had together.
class Draft {
public:
    Draft(Problem& problem, const Formula& goal, const Deadline& deadline)
        : m_problem(problem)
        , m_deadline(deadline)
        , m_goal(goal)
        , m_outcome(problem.solve(goal, deadline))
    {
    }

    bool wish(const Formula& feature)
    {
        constexpr int share = 10;
        if (!m_outcome.witness || m_deadline.expired()) {
            return false;
        }
        const Formula goal = allOf({m_goal, feature});
        Outcome outcome = m_problem.solve(goal, m_deadline.within(m_deadline.left() / share));
        if (!outcome.witness) {
            return false;
        }
        m_goal = goal;
        m_outcome = std::move(outcome);
        return true;
    }

    std::optional<Trace> finish(const logic::Context& context) const
    {
        if (!m_outcome.witness) {
            return std::nullopt;
        }
        return simplified(*m_outcome.witness, m_goal, context, m_deadline.within(m_deadline.left() / 2).rest());
    }

    const std::optional<Reason>& reason() const { return m_outcome.reason; }

private:
    Problem& m_problem;
    Deadline m_deadline;
    Formula m_goal;
    Outcome m_outcome;
};

/// Rest, then the trigger, then the response, then rest again.
bool polishPassing(Draft& draft, const std::vector<Trigger>& triggers)
{
    bool fires = false;
    for (const Trigger& trigger : triggers) {
        fires = draft.wish(trigger.firing) || fires;
    }
    for (const Trigger& trigger : triggers) {
        const Formula substance = substanceOf(trigger.response);
        draft.wish(negationOf(substance));
        draft.wish(negationOf(trigger.condition));
        if (logic::isTemporal(trigger.response.op())) {
            draft.wish(applied(Op::Eventually, allOf({trigger.condition, negationOf(substance)})));
        }
        draft.wish(inTheEnd(negationOf(trigger.condition)));
        draft.wish(inTheEnd(negationOf(substance)));
    }
    return fires;
}

/// Rest, then the trigger, and a response that is missing or, where it has a deadline, late.
void polishFailing(Draft& draft, const std::vector<Trigger>& triggers)
{
    for (const Trigger& trigger : triggers) {
        draft.wish(negationOf(trigger.condition));
        draft.wish(inTheEnd(negationOf(trigger.condition)));
        if (trigger.response.op() == Op::Eventually && trigger.response.bound()) {
            const Formula late = applied(Op::Eventually, trigger.response.operand());
            draft.wish(applied(Op::Eventually, allOf({trigger.condition, negationOf(trigger.response), late})));
        }
    }
}

} // namespace

Examples examplesOf(const std::vector<Formula>& conjunction, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    const Formula formula = allOf(conjunction);
    const std::vector<Trigger> triggers = triggersOf(formula);
    Problem problem(context);
    Examples examples;

    Draft passing(problem, formula, deadline.within(deadline.left() / 2));
    examples.triggerFires = polishPassing(passing, triggers);
    if (triggers.empty()) {
        passing.wish(negationOf(substanceOf(formula)));
    }
    examples.passing = passing.finish(context);

    Draft failing(problem, negationOf(formula), deadline);
    polishFailing(failing, triggers);
    if (triggers.empty() && formula.op() == Op::Always) {
        failing.wish(formula.operand());
    }
    examples.failing = failing.finish(context);
    examples.reason = passing.reason() ? passing.reason() : failing.reason();
    return examples;
}

} // namespace core::reasoning
