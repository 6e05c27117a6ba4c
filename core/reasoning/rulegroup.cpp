#include "core/reasoning/rulegroup.h"

#include "core/reasoning/connectives.h"
#include "core/reasoning/triggers.h"

namespace core::reasoning {

using Kind = RuleFinding::Kind;

RuleGroup::RuleGroup(const std::vector<Statement>& statements, const logic::Context& context, Deadline deadline,
                     RuleReport& report)
    : m_problem(context)
    , m_deadline(std::move(deadline))
    , m_report(report)
{
    for (const Statement& statement : statements) {
        Member& member = m_members.emplace_back(Member{statement});
        m_doubt = m_deadline.expired() ? reasonFor(m_deadline.cause()) : lower(member);
        member.active = !m_doubt;
        noteDoubt(statement.rule->id);
    }
}

std::optional<Reason> RuleGroup::lower(Member& member)
{
    const logic::Formula formula = allOf(member.statement.rule->formulas);
    const auto ref = m_problem.add(formula);
    if (!ref) {
        return ref.error();
    }
    member.ref = *ref;
    for (const Trigger& trigger : triggersOf(formula)) {
        const auto firing = m_problem.add(trigger.firing);
        if (!firing) {
            return firing.error();
        }
        member.triggers.emplace_back(trigger.condition, *firing);
    }
    return std::nullopt;
}

void RuleGroup::findConflicts()
{
    while (contradicts(trueRef, activeExcept(-1))) {
        Members conflict;
        m_report.findings.push_back(explain(Kind::Conflict, trueRef, activeExcept(-1), &conflict));
        // Assumptions stay for the other checks, unless they contradict each other.
        const bool hasRule = !m_report.findings.back().causes.isEmpty();
        for (const int index : conflict) {
            m_members[index].active = hasRule && m_members[index].statement.isAssumption;
        }
    }
    noteDoubt({});
}

void RuleGroup::checkEach(const std::function<void()>& ruleDone)
{
    // From the last, so that of two equal rules the later is the duplicate and is gone when the earlier is checked.
    for (int rule = int(m_members.size()) - 1; rule >= 0 && !m_deadline.expired(); --rule) {
        const Member& member = m_members[rule];
        if (member.statement.isAssumption) {
            break;
        }
        if (member.active) {
            checkImplied(rule);
        }
        if (member.active) {
            checkTriggers(rule);
        }
        noteDoubt(member.statement.rule->id);
        ruleDone();
    }
}

void RuleGroup::checkImplied(int rule)
{
    const Ref broken = !m_members[rule].ref;
    if (!contradicts(broken, activeExcept(rule))) {
        return;
    }
    RuleFinding finding = explain(Kind::Implied, broken, activeExcept(rule));
    if (finding.causes.isEmpty() || !checkDuplicate(rule)) {
        finding.rule = m_members[rule].statement.rule->id;
        m_report.findings.push_back(std::move(finding));
    }
}

bool RuleGroup::checkDuplicate(int rule)
{
    Graph& graph = m_problem.graph();
    Member& member = m_members[rule];
    const Members assumptions = activeAssumptions();
    const std::optional<Reason> doubt = m_doubt;
    for (const Member& earlier : std::span(m_members).first(rule)) {
        if (!earlier.active || earlier.statement.isAssumption || m_deadline.expired()) {
            continue;
        }
        const Ref differ = graph.any({graph.all({member.ref, !earlier.ref}), graph.all({!member.ref, earlier.ref})});
        if (contradicts(differ, assumptions)) {
            RuleFinding& finding = m_report.findings.emplace_back(explain(Kind::Duplicate, differ, assumptions));
            finding.rule = member.statement.rule->id;
            finding.causes.append(earlier.statement.rule->id);
            member.active = false;
            break;
        }
    }
    // The rule is reported either way.
    m_doubt = doubt;
    return !member.active;
}

void RuleGroup::checkTriggers(int rule)
{
    const Member& member = m_members[rule];
    for (const auto& [condition, firing] : member.triggers) {
        const Ref goal = m_problem.graph().all({member.ref, firing});
        if (contradicts(goal, activeExcept(rule))) {
            RuleFinding& finding = m_report.findings.emplace_back(explain(Kind::DeadTrigger, goal, activeExcept(rule)));
            finding.rule = member.statement.rule->id;
            finding.trigger = condition;
        }
    }
}

bool RuleGroup::contradicts(Ref goal, const Members& members)
{
    const Outcome outcome = m_problem.decide(with(goal, members), m_deadline.within(std::chrono::seconds(1)));
    if (outcome.reason) {
        m_doubt = outcome.reason;
    }
    return outcome.answer == Answer::No;
}

/// The members contradict the goal. Names those that it takes.
RuleFinding RuleGroup::explain(Kind kind, Ref goal, const Members& members, Members* needed)
{
    const std::optional<Reason> doubt = std::exchange(m_doubt, {});
    Members causes = contradicts(goal, {}) ? Members() : irreducible(goal, members);
    std::ranges::sort(causes);
    RuleFinding finding{.kind = kind, .irreducible = !std::exchange(m_doubt, doubt)};
    for (const int index : causes) {
        const Statement& statement = m_members[index].statement;
        (statement.isAssumption ? finding.assumptions : finding.causes).append(statement.rule->id);
    }
    if (needed) {
        *needed = std::move(causes);
    }
    return finding;
}

/// Junker's QuickXplain, which prefers earlier candidates. Together they contradict the goal, which is not known to
/// be contradictory by itself.
RuleGroup::Members RuleGroup::irreducible(Ref goal, std::span<const int> candidates)
{
    if (candidates.size() > 1 && m_deadline.expired()) {
        m_doubt = reasonFor(m_deadline.cause());
    }
    if (candidates.size() <= 1 || m_deadline.expired()) {
        return {candidates.begin(), candidates.end()};
    }
    const auto early = candidates.first(candidates.size() / 2);
    const Ref withEarly = with(goal, early);
    if (contradicts(withEarly, {})) {
        return irreducible(goal, early);
    }
    Members needed = irreducible(withEarly, candidates.subspan(early.size()));
    const Ref withNeeded = with(goal, needed);
    if (!contradicts(withNeeded, {})) {
        std::ranges::copy(irreducible(withNeeded, early), std::back_inserter(needed));
    }
    return needed;
}

Ref RuleGroup::with(Ref goal, std::span<const int> members)
{
    std::vector<Ref> conjuncts{goal};
    for (const int index : members) {
        conjuncts.push_back(m_members[index].ref);
    }
    return m_problem.graph().all(std::move(conjuncts));
}

RuleGroup::Members RuleGroup::activeExcept(int rule) const
{
    Members members;
    for (int index = 0; index < std::ssize(m_members); ++index) {
        if (index != rule && m_members[index].active) {
            members.push_back(index);
        }
    }
    return members;
}

RuleGroup::Members RuleGroup::activeAssumptions() const
{
    Members members = activeExcept(-1);
    std::erase_if(members, [&](int index) { return !m_members[index].statement.isAssumption; });
    return members;
}

/// What would be said of every rule is said once: the end of the whole budget, or a product that ties the group.
void RuleGroup::noteDoubt(const QString& id)
{
    const auto doubt = std::exchange(m_doubt, {});
    if (!doubt || m_deadline.expired()) {
        return;
    }
    const bool ofGroup = doubt->cause == Cause::NonLinear && doubt->span.length() == 0;
    if (!ofGroup || !std::exchange(m_notedNonLinear, true)) {
        m_report.undecided.push_back({ofGroup ? QString() : id, *doubt});
    }
}

} // namespace core::reasoning
