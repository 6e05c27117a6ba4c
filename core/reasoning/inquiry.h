#pragma once

#include "core/reasoning/problem.h"

namespace core::reasoning {

/// Whether a goal can hold beside some premises.
struct Ruling {
    Answer answer = Answer::Unknown;
    std::vector<int> causes; ///< If No: premises that contradict the goal, in order. If Unknown: some that may.
    bool irreducible = true; ///< False if the solver could not tell whether one of the causes can be left out.
    std::optional<Reason> reason; ///< If Unknown, and not put off.
    bool putOff = false; ///< Unknown only because it was asked at a quick pace.
};

/// Puts a goal and a selection of premises to the complete solver. They are lowered anew, since its work grows with
/// all that a Problem holds.
class Inquiry {
public:
    /// No call of the solver takes longer.
    static constexpr std::chrono::seconds longestQuestion{1};

    /// `whole` is the deadline of all the work. The context must outlive it.
    Inquiry(const logic::Context& context, Deadline whole);

    /// `selection` has places in `premises`, of which the earlier are preferred as causes. Once the answer is No,
    /// naming the causes may go on after `deadline`.
    Ruling rule(const logic::Formula& goal, std::span<const logic::Formula> premises, std::span<const int> selection,
                const Deadline& deadline);
    /// After Yes: the witness, over atoms of its own.
    const Lasso& lasso() const { return m_lasso; }

private:
    struct Candidate {
        int premise;
        Ref ref;
    };
    using Candidates = std::vector<Candidate>;

    bool isContradictory(Ref formula);
    Candidates irreducible(Ref goal, std::span<const Candidate> candidates);
    Ref with(Ref goal, std::span<const Candidate> candidates);

    Problem m_problem;
    Deadline m_whole;
    Lasso m_lasso;
    bool m_doubted = false;
};

} // namespace core::reasoning
