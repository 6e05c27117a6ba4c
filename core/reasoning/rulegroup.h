#pragma once

#include "core/reasoning/problem.h"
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
    /// Checks each rule that is left against the others, and calls `ruleDone` after each rule of the group.
    void checkEach(const std::function<void()>& ruleDone);

private:
    struct Member {
        Statement statement;
        Ref ref;
        std::vector<std::pair<logic::Formula, Ref>> triggers; ///< The condition, and that it fires.
        bool active = true;
    };
    using Members = std::vector<int>;

    std::optional<Reason> lower(Member& member);
    void checkImplied(int rule);
    bool checkDuplicate(int rule);
    void checkTriggers(int rule);
    bool contradicts(Ref goal, const Members& members);
    RuleFinding explain(RuleFinding::Kind kind, Ref goal, const Members& members, Members* needed = nullptr);
    Members irreducible(Ref goal, std::span<const int> candidates);
    Ref with(Ref goal, std::span<const int> members);
    Members activeExcept(int rule) const;
    Members activeAssumptions() const;
    void noteDoubt(const QString& id);

    Problem m_problem;
    Deadline m_deadline;
    RuleReport& m_report;
    std::vector<Member> m_members;
    std::optional<Reason> m_doubt; ///< Of the latest question that stayed open.
    bool m_notedNonLinear = false;
};

} // namespace core::reasoning
