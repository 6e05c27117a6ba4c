#include "core/reasoning/rules.h"

#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/rulegroup.h"

#include <deque>
#include <numeric>

namespace core::reasoning {

namespace {

/// Statements with no name in common, even through others, have nothing to say about each other. That is not so on
/// finite traces, whose length they share.
std::map<int, std::vector<Statement>> grouped(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions,
                                              const logic::Context& context)
{
    std::vector<Statement> statements;
    for (const std::vector<Rule>* list : {&assumptions, &rules}) {
        for (const Rule& rule : *list) {
            statements.push_back({&rule, list == &assumptions});
        }
    }
    std::vector<int> leaders(statements.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int index) {
        while (leaders[index] != index) {
            index = leaders[index] = leaders[leaders[index]];
        }
        return index;
    };
    std::unordered_map<QString, int> firstUse;
    for (int index = 0; index < std::ssize(statements); ++index) {
        for (const QString& name : logic::atomNames(allOf(statements[index].rule->formulas))) {
            leaders[leaderOf(index)] = leaderOf(firstUse.try_emplace(name, index).first->second);
        }
    }
    std::map<int, std::vector<Statement>> groups;
    for (int index = 0; index < std::ssize(statements); ++index) {
        groups[context.finite ? 0 : leaderOf(index)].push_back(statements[index]);
    }
    return groups;
}

/// Finds the conflicts of every group, and then does `more` with each.
RuleReport examine(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions, const logic::Context& context,
                   const Budget& budget, const std::function<void(RuleGroup&)>& more)
{
    const Deadline deadline(budget);
    RuleReport report;
    std::deque<RuleGroup> groups;
    for (const auto& [leader, statements] : grouped(rules, assumptions, context)) {
        if (!deadline.expired()) {
            groups.emplace_back(statements, context, deadline, report).findConflicts();
        }
    }
    std::ranges::for_each(groups, more);
    if (deadline.expired()) {
        report.interrupted = reasonFor(deadline.cause());
    }
    QHash<QString, int> places;
    for (int index = 0; index < std::ssize(rules); ++index) {
        places.insert(rules[index].id, index);
    }
    std::ranges::sort(report.findings, {}, [&](const RuleFinding& finding) {
        return std::tuple(finding.kind == RuleFinding::Kind::Conflict ? -1 : places.value(finding.rule), finding.kind,
                          finding.trigger ? finding.trigger->span() : Span(), places.value(finding.causes.value(0)));
    });
    return report;
}

} // namespace

RuleReport findConflicts(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions,
                         const logic::Context& context, const Budget& budget)
{
    return examine(rules, assumptions, context, budget, [](RuleGroup&) { });
}

RuleReport checkRules(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions,
                      const logic::Context& context, const Budget& budget, const Progress& progress)
{
    int done = 0;
    const auto ruleDone = [&] {
        if (progress) {
            progress(++done, int(rules.size()));
        }
    };
    return examine(rules, assumptions, context, budget, [&](RuleGroup& group) { group.checkEach(ruleDone); });
}

} // namespace core::reasoning
