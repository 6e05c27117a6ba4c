#include "core/reasoning/rules.h"

#include "core/base/stablesort.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/rulegroup.h"

#include <deque>
#include <numeric>

namespace core::reasoning {

namespace {

struct Seat {
    RuleGroup* group = nullptr;
    int place = 0;
};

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

} // namespace

RuleReport checkRules(const std::vector<Rule>& rules, const std::vector<Rule>& assumptions,
                      const logic::Context& context, const Budget& budget, const Progress& progress)
{
    const Deadline deadline(budget);
    RuleReport report;
    std::deque<RuleGroup> groups;
    std::vector<Seat> waiting(rules.size());
    for (const auto& [leader, statements] : grouped(rules, assumptions, context)) {
        if (deadline.expired()) {
            break;
        }
        groups.emplace_back(statements, context, deadline, report).findConflicts();
        for (int place = 0; place < std::ssize(statements); ++place) {
            if (!statements[place].isAssumption) {
                waiting[statements[place].rule - rules.data()] = {&groups.back(), place};
            }
        }
    }
    QHash<QString, int> places;
    for (int index = 0; index < std::ssize(rules); ++index) {
        places.insert(rules[index].id, index);
    }
    sortStably(report.findings, [&](const RuleFinding& conflict) { return places.value(conflict.causes.value(0)); });

    for (const Pace pace : {Pace::Quick, Pace::Thorough}) {
        for (const Seat& seat : std::exchange(waiting, {})) {
            if (progress && !deadline.expired()) {
                progress(report);
            }
            if (deadline.expired()) {
                break;
            }
            report.putOff -= pace == Pace::Thorough ? 1 : 0;
            if (seat.group->check(seat.place, pace)) {
                ++report.checked;
            } else {
                ++report.putOff;
                waiting.push_back(seat);
            }
        }
    }
    if (deadline.expired()) {
        report.interrupted = reasonFor(deadline.cause());
    }
    return report;
}

} // namespace core::reasoning
