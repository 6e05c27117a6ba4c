#include "core/reasoning/solver.h"

#include "core/base/text.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/problem.h"

namespace core::reasoning {

namespace {

using logic::Formula;

/// Two formulas, and the traces that tell them apart.
class Pair {
public:
    Pair(const Formula& left, const Formula& right, const logic::Context& context)
        : m_problem(context)
        , m_left{left, m_problem.add(left)}
        , m_right{right, m_problem.add(right)}
    {
    }

    Outcome onlyLeft(const Deadline& deadline) { return only(m_left, m_right, deadline); }
    Outcome onlyRight(const Deadline& deadline) { return only(m_right, m_left, deadline); }

private:
    struct Side {
        Formula written;
        Result<Ref, Reason> ref;
    };

    Outcome only(const Side& holding, const Side& failing, const Deadline& deadline)
    {
        if (!m_left.ref || !m_right.ref) {
            return unknownOutcome((m_left.ref ? m_right : m_left).ref.error());
        }
        return m_problem.solve(m_problem.graph().all({*holding.ref, !*failing.ref}),
                               allOf({holding.written, negationOf(failing.written)}), deadline);
    }

    Problem m_problem;
    Side m_left;
    Side m_right;
};

Outcome opposite(Outcome outcome)
{
    if (outcome.answer != Answer::Unknown) {
        outcome.answer = outcome.answer == Answer::Yes ? Answer::No : Answer::Yes;
    }
    return outcome;
}

/// The first Yes; else an Unknown; else No.
Outcome either(Outcome first, const std::function<Outcome()>& askSecond)
{
    if (first.answer == Answer::Yes) {
        return first;
    }
    Outcome second = askSecond();
    return second.answer == Answer::No ? std::move(first) : std::move(second);
}

} // namespace

Outcome satisfiable(const Formula& formula, const logic::Context& context, const Budget& budget)
{
    return Problem(context).solve(formula, Deadline(budget));
}

Outcome satisfiable(const std::vector<Formula>& conjunction, const logic::Context& context, const Budget& budget)
{
    return satisfiable(allOf(conjunction), context, budget);
}

Outcome implies(const Formula& premise, const Formula& conclusion, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    return opposite(Pair(premise, conclusion, context).onlyLeft(deadline));
}

Outcome equivalent(const Formula& left, const Formula& right, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    Pair pair(left, right, context);
    return opposite(either(pair.onlyLeft(deadline), [&] { return pair.onlyRight(deadline); }));
}

Outcome hasEffect(const Formula& formula, const Formula& proposition, const logic::Context& context,
                  const Budget& budget)
{
    const Deadline deadline(budget);
    const auto sameWith = [&](bool value) {
        const auto fixed = [&](const Formula& each) { return each == proposition ? Formula::constant(value) : each; };
        Outcome outcome = equivalent(formula, withPropositions(formula, fixed), context, deadline.rest());
        outcome.witness.reset();
        return outcome;
    };
    // A formula that ignores a name ignores it either way. A comparison may be implied by another.
    if (proposition.op() == logic::Op::Name) {
        return opposite(sameWith(false));
    }
    return opposite(either(sameWith(false), [&] { return sameWith(true); }));
}

Classification classify(const Formula& formula, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    Problem problem(context);
    const auto ref = problem.add(formula);
    if (!ref) {
        return {.reason = ref.error()};
    }
    Outcome passing = problem.solve(*ref, formula, deadline);
    Outcome failing = problem.solve(!*ref, negationOf(formula), deadline);
    Classification result{Verdict::Contingent, std::move(passing.witness), std::move(failing.witness)};
    if (passing.answer == Answer::No) {
        result.verdict = Verdict::Unsatisfiable;
    } else if (failing.answer == Answer::No) {
        result.verdict = Verdict::Tautology;
    } else if (passing.reason || failing.reason) {
        result.verdict = Verdict::Unknown;
        result.reason = passing.reason ? passing.reason : failing.reason;
    }
    return result;
}

Classification classify(const std::vector<Formula>& conjunction, const logic::Context& context, const Budget& budget)
{
    return classify(allOf(conjunction), context, budget);
}

Comparison compare(const Formula& left, const Formula& right, const logic::Context& context, const Budget& budget)
{
    const Deadline deadline(budget);
    Pair pair(left, right, context);
    Outcome onlyLeft = pair.onlyLeft(deadline);
    Outcome onlyRight = pair.onlyRight(deadline);
    Comparison result{Relation::Unknown, std::move(onlyLeft.witness), std::move(onlyRight.witness),
                      onlyLeft.reason ? onlyLeft.reason : onlyRight.reason};
    if (result.reason) {
        return result;
    }
    if (result.onlyLeft) {
        result.relation = result.onlyRight ? Relation::Incomparable : Relation::Weaker;
    } else {
        result.relation = result.onlyRight ? Relation::Stronger : Relation::Equivalent;
    }
    return result;
}

Comparison compare(const std::vector<Formula>& left, const std::vector<Formula>& right, const logic::Context& context,
                   const Budget& budget)
{
    return compare(allOf(left), allOf(right), context, budget);
}

QString relationName(Relation relation)
{
    switch (relation) {
    case Relation::Equivalent: return u"equivalent"_s;
    case Relation::Stronger: return u"stronger"_s;
    case Relation::Weaker: return u"weaker"_s;
    case Relation::Incomparable: return u"incomparable"_s;
    case Relation::Unknown: break;
    }
    return u"unknown"_s;
}

} // namespace core::reasoning
