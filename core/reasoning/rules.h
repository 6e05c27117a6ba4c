#pragma once

#include "core/logic/formula.h"
#include "core/logic/glossary.h"
#include "core/reasoning/budget.h"

#include <functional>
#include <optional>
#include <vector>

namespace core::reasoning {

/// Names that are spelt alike in two rules are one atom, so give local atoms names of their own first.
struct Rule {
    QString id;
    std::vector<logic::Formula> formulas; ///< A conjunction. An assumption that always holds needs its own G.
};

struct RuleFinding {
    enum class Kind {
        Conflict, ///< No trace satisfies all of `causes`. There is no `rule`.
        Duplicate, ///< `rule` is equivalent to the one earlier rule in `causes`.
        Implied, ///< `causes` imply `rule`. With no causes and no assumptions it is a tautology.
        DeadTrigger, ///< `trigger` cannot fire while `rule` and `causes` hold.
    };

    Kind kind = Kind::Conflict;
    QString rule;
    /// Ids of other rules, and of the assumptions that are needed too. None of either can be left out, unless the
    /// solver could not tell, in which case `irreducible` is false.
    QStringList causes;
    QStringList assumptions;
    bool irreducible = true;
    std::optional<logic::Formula> trigger;
};

/// A rule or assumption for which some question stayed open. The id is empty if it was about the set as a whole.
struct UndecidedRule {
    QString id;
    Reason reason;
};

struct RuleReport {
    /// Conflicts first, then in the order of the rules, then those of the rules that were put off. All findings about
    /// one rule come together.
    std::vector<RuleFinding> findings;
    std::vector<UndecidedRule> undecided;
    int checked = 0; ///< How many rules are done.
    int putOff = 0; ///< How many of the others have been tried, and wait for more time.
    std::optional<Reason> interrupted; ///< The budget ran out; what is listed is still true.
};

/// Called on the calling thread, before each rule is checked. The lists only grow.
using Progress = std::function<void(const RuleReport& soFar)>;

/// Rules in a conflict are left out of the other checks, since a conflict implies everything, so no two conflicts share
/// a rule. The budget is for the whole run. Rules with a hard question are put off until the end, where each question
/// gets a second.
RuleReport checkRules(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions,
                      const logic::Context& context, const Budget& budget, const Progress& progress = {});

} // namespace core::reasoning
