#pragma once

#include "core/reasoning/baseline.h"
#include "core/reasoning/inquiry.h"

namespace core::reasoning {

/// A formula as written, and in a Problem.
struct Claim {
    logic::Formula written;
    Ref ref;
};

/// How much a question may take: little, or up to Inquiry::longestQuestion.
enum class Pace { Quick, Thorough };

/// Many formulas, beside which one goal after another is asked about.
///
/// Yes needs a witness for all of them, which is mostly a small repair of a Baseline. No needs only a few of them:
/// those that blocked the repair, and which the complete solver then judges. Neither looks at the rest. Only where both
/// fail does the complete solver get more and more of them, and in the end all.
class PremiseSet {
public:
    /// The premises in force that a question is about: those before `end`, but for one.
    struct Scope {
        int end = std::numeric_limits<int>::max();
        int except = -1;
    };

    /// None is in force yet. Nothing may be added to the problem any more; it and the context must outlive this.
    PremiseSet(Problem& problem, const logic::Context& context, const std::vector<Claim>& claims, Deadline deadline);
    Q_DISABLE_COPY_MOVE(PremiseSet)
    ~PremiseSet() = default;

    /// Puts it in force, unless it is quickly seen to contradict those that are: that is No. They are admitted in
    /// order, and before any question.
    Ruling admit(int premise);
    void drop(int premise);
    bool isInForce(int premise) const { return m_inForce[premise]; }

    /// `stir` is something to let happen again and again, should the goal's consequences run far on a trace at rest.
    Ruling ask(const Claim& goal, Scope scope, Pace pace, Ref stir = trueRef);
    /// Asks the complete solver at once, for a scope that is small.
    Ruling askDirectly(const logic::Formula& goal, Scope scope);
    /// Those in force from `first` on, in order, but for some that are seen to hold on a trace on which the goal and
    /// the ones before do.
    std::vector<int> mayFailWith(Ref goal, int first);

private:
    using Search = std::function<Attempt(Outline)>;

    bool has(Scope scope, int premise) const;
    bool hasUnmet(Scope scope) const;
    std::vector<int> allIn(Scope scope) const;
    Baseline::Request requestFor(Ref goal, Scope scope, Outline outline, size_t maxEffort, Deadline deadline) const;
    Attempt settle(Baseline& baseline, Ref goal, Outline outline);
    Attempt repairAny(const Baseline::Request& request);
    bool enliven(Ref stir);
    Ruling askNearby(const logic::Formula& goal, const Search& search, Deadline::Clock::duration time);
    Ruling widen(const Claim& goal, Scope scope, std::vector<int> suspects, const Deadline& deadline);

    Problem& m_problem;
    const logic::Context& m_context;
    Deadline m_deadline;
    std::vector<logic::Formula> m_written;
    std::vector<bool> m_inForce;
    std::vector<int> m_unmet; ///< Those in force that the baselines do not satisfy, in order.
    Constraints m_constraints;
    std::vector<Baseline> m_baselines; ///< One at rest, and perhaps a lively one. None for just a few premises.
    Ref m_stirred; ///< What enliven() has tried last.
    size_t m_credit; ///< For repairs that run far. It keeps their sum in line with the number of premises.
};

} // namespace core::reasoning
