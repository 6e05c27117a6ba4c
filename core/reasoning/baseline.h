#pragma once

#include "core/reasoning/constraints.h"
#include "core/reasoning/sketch.h"

namespace core::reasoning {

/// What came of looking for a short witness.
struct Attempt {
    enum class End {
        Found, ///< Of the premises that were to be left out, it breaks none but `premises`.
        Blocked, ///< `premises` leave none of this outline. There may be a longer one.
        GaveUp, ///< It had come as far as `premises`.
    };

    End end = End::GaveUp;
    std::vector<int> premises; ///< In order.
    size_t effort = 0; ///< How many constraints the SAT solver was given.
};

/// A short trace that satisfies the constraints, and from which witnesses of further goals are made by changing little.
/// The SAT solver is given only the constraints that a change has broken, so the work does not depend on how many
/// others there are. Products of variables are taken for variables.
class Baseline {
public:
    struct Request {
        Ref goal;
        /// Which premises must stay true. The trace must satisfy them already.
        std::function<bool(int)> counts;
        Outline outline; ///< The least that is wanted.
        size_t maxEffort = 0;
        Deadline deadline;
    };

    /// Whether the witness takes the trace's place.
    enum class Keep { No, Yes };

    static constexpr Outline shortest{8, 4};

    /// At first nothing happens on it, which satisfies the laws. Both must outlive it.
    Baseline(Problem& problem, Constraints& constraints);

    bool satisfies(Ref formula) { return m_kept.holds(formula)[0]; }
    Attempt repair(const Request& request, Keep keep);

private:
    class Repair;

    Problem* m_problem;
    Constraints* m_constraints;
    Outline m_outline = shortest;
    Sketch m_kept;
    Sketch m_trial; ///< Between repairs it is the same.
    std::vector<int> m_tangled; ///< The atoms of tangled forms, in order.
};

} // namespace core::reasoning
