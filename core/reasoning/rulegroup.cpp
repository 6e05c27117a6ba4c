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
    , m_premises(m_problem, context, lower(statements), m_deadline)
{
}

std::vector<Claim> RuleGroup::lower(const std::vector<Statement>& statements)
{
    std::vector<Claim> claims;
    for (const Statement& statement : statements) {
        Member& member = m_members.emplace_back(Member{statement, {allOf(statement.rule->formulas)}});
        m_doubt = m_deadline.expired() ? reasonFor(m_deadline.cause()) : lower(member);
        member.readable = !m_doubt;
        noteDoubt(statement.rule->id);
        m_assumptions += statement.isAssumption ? 1 : 0;
        claims.push_back(member.claim);
    }
    return claims;
}

std::optional<Reason> RuleGroup::lower(Member& member)
{
    const auto ref = m_problem.add(member.claim.written);
    if (!ref) {
        return ref.error();
    }
    member.claim.ref = *ref;
    for (const Trigger& trigger : triggersOf(member.claim.written)) {
        const auto firing = m_problem.add(trigger.firing);
        if (!firing) {
            return firing.error();
        }
        member.triggers.emplace_back(trigger.condition, Claim{trigger.firing, *firing});
    }
    return std::nullopt;
}

void RuleGroup::findConflicts()
{
    for (int index = 0; index < std::ssize(m_members) && !m_deadline.expired(); ++index) {
        if (Ruling ruling = m_members[index].readable ? m_premises.admit(index) : Ruling();
            ruling.answer == Answer::No) {
            ruling.causes.push_back(index);
            reportConflict(ruling);
        }
    }
    // Those that were not quickly seen.
    Ruling ruling;
    while ((ruling = m_premises.ask({}, {}, Pace::Thorough)).answer == Answer::No) {
        reportConflict(ruling);
    }
    m_doubt = ruling.reason;
    noteDoubt({});
}

void RuleGroup::reportConflict(const Ruling& ruling)
{
    const RuleFinding& finding = m_report.findings.emplace_back(findingOf(Kind::Conflict, ruling, {}));
    // Assumptions stay for the other checks, unless they contradict each other.
    for (const int index : ruling.causes) {
        if (index >= m_assumptions || finding.causes.isEmpty()) {
            m_premises.drop(index);
        }
    }
}

bool RuleGroup::check(int rule, Pace pace)
{
    Member& member = m_members[rule];
    const QString& id = member.statement.rule->id;
    std::vector<RuleFinding> findings;
    if (auto implied = m_premises.isInForce(rule) ? checkImplied(rule, pace) : std::nullopt) {
        findings.push_back(std::move(*implied));
    }
    for (const auto& [condition, firing] : member.triggers) {
        if (!m_premises.isInForce(rule) || m_putOff) {
            break;
        }
        const Claim goal{allOf({member.claim.written, firing.written}),
                         m_problem.graph().all({member.claim.ref, firing.ref})};
        if (const Ruling ruling = ask(goal, rule, pace); ruling.answer == Answer::No) {
            findings.emplace_back(findingOf(Kind::DeadTrigger, ruling, id)).trigger = condition;
        }
    }
    if (std::exchange(m_putOff, false)) {
        m_doubt.reset();
        return false;
    }
    if (member.duplicate) {
        findings.push_back(*member.duplicate);
    }
    std::ranges::move(findings, std::back_inserter(m_report.findings));
    noteDoubt(id);
    member.checked = true;
    return true;
}

/// Nothing if the rule turns out to be a duplicate, or follows only from duplicates of itself.
std::optional<RuleFinding> RuleGroup::checkImplied(int rule, Pace pace)
{
    const Member& member = m_members[rule];
    const Claim broken{negationOf(member.claim.written), !member.claim.ref};
    Ruling ruling = ask(broken, rule, pace);
    const bool byRules = ruling.answer == Answer::No && !ruling.causes.empty() && ruling.causes.back() >= m_assumptions;
    if (byRules && setDuplicatesAside(rule)) {
        ruling = m_premises.isInForce(rule) ? ask(broken, rule, pace) : Ruling();
    }
    if (ruling.answer != Answer::No) {
        return std::nullopt;
    }
    return findingOf(Kind::Implied, ruling, member.statement.rule->id);
}

/// Of two rules that are equivalent under the assumptions, the later is the duplicate. False if there is none.
bool RuleGroup::setDuplicatesAside(int rule)
{
    const Claim& claim = m_members[rule].claim;
    bool any = false;
    for (const int other : m_premises.mayFailWith(!claim.ref, m_assumptions)) {
        const auto [earlier, later] = std::minmax(rule, other);
        if (other == rule || m_members[later].checked || !m_premises.isInForce(rule) || m_deadline.expired()) {
            continue;
        }
        const auto same = logic::Formula::make(logic::Op::Iff, {claim.written, m_members[other].claim.written});
        // If this stays open, the rule is still reported, as implied.
        const Ruling ruling = m_premises.askDirectly(negationOf(same), {.end = m_assumptions});
        if (ruling.answer == Answer::No) {
            RuleFinding finding = findingOf(Kind::Duplicate, ruling, m_members[later].statement.rule->id);
            finding.causes.append(m_members[earlier].statement.rule->id);
            m_members[later].duplicate = std::move(finding);
            m_premises.drop(later);
            any = true;
        }
    }
    return any;
}

/// Whether the goal can hold beside the other rules. Where the assumptions alone rule it out, they are the causes.
Ruling RuleGroup::ask(const Claim& goal, int rule, Pace pace)
{
    const auto& triggers = m_members[rule].triggers;
    Ruling ruling = m_premises.ask(goal, {.except = rule}, pace, triggers.empty() ? trueRef : triggers[0].second.ref);
    m_putOff = m_putOff || ruling.putOff;
    if (ruling.reason) {
        m_doubt = ruling.reason;
    }
    if (ruling.answer == Answer::No && m_assumptions > 0 && !ruling.causes.empty()
        && ruling.causes.back() >= m_assumptions) {
        if (Ruling alone = m_premises.ask(goal, {.end = m_assumptions}, pace); alone.answer == Answer::No) {
            return alone;
        }
    }
    return ruling;
}

RuleFinding RuleGroup::findingOf(Kind kind, const Ruling& ruling, const QString& rule) const
{
    RuleFinding finding{.kind = kind, .rule = rule, .irreducible = ruling.irreducible};
    for (const int index : ruling.causes) {
        (index < m_assumptions ? finding.assumptions : finding.causes).append(m_members[index].statement.rule->id);
    }
    return finding;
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
