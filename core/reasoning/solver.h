#pragma once

// Every function here may be called from any thread. A list of formulas is their conjunction. Each witness has passed
// the plain evaluator and has a row for every proposition of the question. With an unbound parameter in a bound, an
// answer and its witness hold for every value.

#include "core/reasoning/trace.h"

namespace core::reasoning {

struct Outcome {
    Answer answer = Answer::Unknown;
    std::optional<Trace> witness;
    std::optional<Reason> reason; ///< If Unknown.
};

/// Yes comes with a trace on which the formula holds.
Outcome satisfiable(const logic::Formula& formula, const logic::Context& context, const Budget& budget = {});
Outcome satisfiable(const std::vector<logic::Formula>& conjunction, const logic::Context& context,
                    const Budget& budget = {});

/// No comes with a trace on which the premise holds and the conclusion fails.
Outcome implies(const logic::Formula& premise, const logic::Formula& conclusion, const logic::Context& context,
                const Budget& budget = {});

/// No comes with a trace on which just one of them holds. Cheaper than compare().
Outcome equivalent(const logic::Formula& left, const logic::Formula& right, const logic::Context& context,
                   const Budget& budget = {});

/// Whether one of propositionsOf(formula) matters. No means that `true` or `false` in its place gives an equivalent
/// formula, as for every proposition of a tautology. There is no witness.
Outcome hasEffect(const logic::Formula& formula, const logic::Formula& proposition, const logic::Context& context,
                  const Budget& budget = {});

enum class Verdict { Contingent, Tautology, Unsatisfiable, Unknown };

struct Classification {
    Verdict verdict = Verdict::Unknown;
    std::optional<Trace> passing; ///< Any that was found; see examples.h for ones to show.
    std::optional<Trace> failing;
    std::optional<Reason> reason; ///< If Unknown.
};

Classification classify(const logic::Formula& formula, const logic::Context& context, const Budget& budget = {});
Classification classify(const std::vector<logic::Formula>& conjunction, const logic::Context& context,
                        const Budget& budget = {});

/// What the left formula is beside the right one. Stronger allows fewer traces.
enum class Relation { Equivalent, Stronger, Weaker, Incomparable, Unknown };

struct Comparison {
    Relation relation = Relation::Unknown;
    std::optional<Trace> onlyLeft; ///< The left holds and the right fails. Unknown may come with one of the two.
    std::optional<Trace> onlyRight;
    std::optional<Reason> reason; ///< If Unknown.
};

/// Names that are spelt alike are one atom.
Comparison compare(const logic::Formula& left, const logic::Formula& right, const logic::Context& context,
                   const Budget& budget = {});
Comparison compare(const std::vector<logic::Formula>& left, const std::vector<logic::Formula>& right,
                   const logic::Context& context, const Budget& budget = {});

/// The spelling of the command line, such as "stronger".
QString relationName(Relation relation);

} // namespace core::reasoning
