#pragma once

#include "core/reasoning/premiseset.h"
#include "core/reasoning/rules.h"

namespace core::reasoning {

/// A rule or an assumption.
struct Statement {
    const Rule* rule;
    bool isAssumption;
};

/// Statements that are connected by their names. What is found is added to the report.
class RuleGroup {
public:
    /// Assumptions come first. The rules, the context and the report must outlive it.
    RuleGroup(const std::vector<Statement>& statements, const logic::Context& context, Deadline deadline,
              RuleReport& report);

    /// Reports conflicts, and sets their rules aside.
    void findConflicts();
    /// Then checks the rule at this place among the statements against the others. False if that takes a thorough pace,
    /// and nothing has been reported.
    bool check(int rule, Pace pace);

private:
    struct Member {
        Statement statement;
        Claim claim;
        std::vector<std::pair<logic::Formula, Claim>> triggers; ///< The condition, and that it fires.
        bool readable = false;
        bool checked = false;
        std::optional<RuleFinding> duplicate; ///< Found on the earlier rule's turn, and kept for this one's.
    };

    std::vector<Claim> lower(const std::vector<Statement>& statements);
    std::optional<Reason> lower(Member& member);
    void reportConflict(const Ruling& ruling);
    std::optional<RuleFinding> checkImplied(int rule, Pace pace);
    bool setDuplicatesAside(int rule);
    Ruling ask(const Claim& goal, int rule, Pace pace);
    RuleFinding findingOf(RuleFinding::Kind kind, const Ruling& ruling, const QString& rule) const;
    void noteDoubt(const QString& id);

    Problem m_problem;
    Deadline m_deadline;
    RuleReport& m_report;
    std::vector<Member> m_members;
    int m_assumptions = 0;
    std::optional<Reason> m_doubt; ///< Of the latest question that stayed open.
    bool m_putOff = false; ///< Whether a question about the present rule was.
    bool m_notedNonLinear = false;
    PremiseSet m_premises;
};

} // namespace core::reasoning
