#pragma once

#include "core/discovery/synthesis/bdd.h"
#include "core/discovery/synthesis/problem.h"

namespace core::synthesis {

// The kinds of variables.
constexpr Kinds inputKind = 1;
constexpr Kinds outputKind = 2;
constexpr Kinds dutyKind = 4; ///< A signal or temporal node holds from the coming step.
constexpr Kinds memoryKind = 8; ///< What a past node needs to know of the step before.
constexpr Kinds newMemoryKind = 16;
constexpr Kinds letterKinds = inputKind | outputKind;
constexpr Kinds stateKinds = dutyKind | memoryKind;

/// The formula's deterministic automaton, worked out state by state. A state is a function of duties and memories that
/// says what the rest of the play must satisfy, so a state that implies another is at least as hard for the controller.
class Automaton {
public:
    /// The problem must outlive it.
    Automaton(const Problem& problem, const reasoning::Deadline& deadline);

    const Problem& problem() const { return m_problem; }
    Bdds& bdds() { return m_bdds; }

    Bdd start(Ref goal);
    /// The letters with which the play satisfies the state, if it ends with them.
    Bdd accepted(Bdd state);
    /// A function of letters, duties and memories. With a letter fixed, it is the next state.
    Bdd moves(Bdd state);
    /// The letters that lead to `state` or an easier one.
    Bdd noHarder(Bdd moves, Bdd state) { return !m_bdds.meet(state, !moves, stateKinds); }
    Bdd noEasier(Bdd moves, Bdd state) { return !m_bdds.meet(moves, !state, stateKinds); }

    enum class Wish { Hard, Easy };
    struct Move {
        Bdd values; ///< Of every signal of the kinds that were asked for.
        Bdd state;
    };
    /// One of `among`, such that no other leads to a harder, or easier, state. `moves` has only these kinds of signals.
    Move extreme(Bdd moves, Bdd among, Kinds kinds, Wish wish);

    Bdd signal(int index) { return m_bdds.variable(m_signalVariables[size_t(index)]); }
    int signalAt(int variable) const { return m_variables[size_t(variable)].node.node() - 1; }
    /// The letters on which a formula of signals and connectives holds.
    Bdd lettersOf(const logic::Formula& condition);
    Bdd possible(Side side);
    /// The one valuation of these kinds of signals that the letter gives.
    Bdd valuesOf(const Letter& letter, Kinds kinds);
    /// One of the letters, as like `letter` as comes easily.
    Letter oneOf(Bdd letters, Letter letter) const;
    Letter oneOf(Bdd letters) const { return oneOf(letters, Letter(m_signalVariables.size())); }

private:
    struct Variable {
        Ref node;
        Kinds kind;
    };
    /// A node's truth at a step that is not the last, at the last, or at the coming one in terms of duties.
    enum class Time { Midway, Last, Coming };

    std::vector<Kinds> assignVariables();
    Bdd truthOf(Ref ref, Time time);
    Bdd unfold(Ref node, Time time);
    Bdd conjunction(std::vector<Bdd> conjuncts);
    Bdd unfolded(Bdd state, Time time);

    const Problem& m_problem;
    std::vector<Variable> m_variables;
    std::vector<int> m_signalVariables;
    std::vector<int> m_duties; ///< For each node. Its memory and new memory follow.
    std::vector<Ref> m_pastNodes;
    Bdds m_bdds;
    std::vector<std::array<std::optional<Bdd>, 3>> m_truths;
    std::optional<Bdd> m_remembering;
    std::array<std::optional<Bdd>, 2> m_possible;
    Letter m_habit; ///< What extreme() chose last.
};

} // namespace core::synthesis
