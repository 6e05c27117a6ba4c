#pragma once

#include "core/reasoning/lowering.h"
#include "core/reasoning/solver.h"

namespace core::reasoning {

/// Some formulas over shared atoms, about which any number of questions can be asked. It serves one thread.
class Problem {
public:
    /// The context must outlive it.
    explicit Problem(const logic::Context& context);

    Result<Ref, Reason> add(const logic::Formula& formula);
    /// For combining what add() gave.
    Graph& graph() { return m_graph; }
    Theory& theory() { return m_theory; }
    Lowering& lowering() { return m_lowering; }

    /// Whether `goal` is satisfiable, with no witness.
    Outcome decide(Ref goal, const Deadline& deadline);
    /// On Yes it also gives the lasso, unchecked.
    Outcome decide(Ref goal, const Deadline& deadline, Lasso& lasso);
    /// The same with a witness, which is checked against `written`: the goal as a tree. It has a row for every
    /// proposition added so far.
    Outcome solve(Ref goal, const logic::Formula& written, const Deadline& deadline);
    /// Adds the formula and solves it.
    Outcome solve(const logic::Formula& formula, const Deadline& deadline);

private:
    Decision decideExactly(Ref goal, const Deadline& deadline);
    Trace traceOf(const Lasso& lasso);
    bool valueOf(Ref ref, const Letter& letter) const;

    const logic::Context& m_context;
    Graph m_graph;
    Theory m_theory;
    Lowering m_lowering;
    std::vector<logic::Formula> m_added; ///< Windows point into them.
    std::vector<Row> m_rows;
};

inline Outcome unknownOutcome(Reason reason)
{
    return {Answer::Unknown, std::nullopt, std::move(reason)};
}

} // namespace core::reasoning
