#include "core/discovery/synthesis/comparisons.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/problem.h"

namespace core::synthesis {
namespace {

using namespace reasoning;
using logic::Formula;

/// Comparisons that share names, and so bear on each other.
struct Group {
    QStringList names;
    std::vector<Formula> comparisons;
};

std::vector<Group> groupsOf(const std::vector<Formula>& propositions)
{
    std::vector<Group> groups;
    for (const Formula& proposition : propositions) {
        if (!logic::isComparison(proposition.op())) {
            continue;
        }
        const QStringList names = logic::atomNames(proposition);
        Group joined{names, {proposition}};
        std::erase_if(groups, [&](const Group& group) {
            const bool shares
                = std::ranges::any_of(names, [&](const QString& name) { return group.names.contains(name); });
            if (shares) {
                joined.names << group.names;
                std::ranges::copy(group.comparisons, std::back_inserter(joined.comparisons));
            }
            return shares;
        });
        groups.push_back(std::move(joined));
    }
    return groups;
}

/// Tries each value of each comparison in turn, and notes the shortest beginnings that no numbers give.
class Trial {
public:
    Trial(const logic::Context& context, const Deadline& deadline)
        : m_problem(context)
        , m_deadline(deadline)
    {
    }

    std::optional<Reason> extend(std::span<const Formula> rest, Ref sofar = trueRef)
    {
        if (rest.empty()) {
            return std::nullopt;
        }
        const auto next = m_problem.add(rest.front());
        if (!next) {
            return next.error();
        }
        for (const bool value : {true, false}) {
            const Ref goal = m_problem.graph().all({sofar, next->negatedIf(!value)});
            const Outcome outcome = m_deadline.expired() ? unknownOutcome(reasonFor(m_deadline.cause()))
                                                         : m_problem.decide(goal, m_deadline);
            m_values.push_back(value ? rest.front() : negationOf(rest.front()));
            if (outcome.answer == Answer::No) {
                exclusions.push_back(negationOf(allOf(m_values)));
            } else if (auto reason = outcome.answer == Answer::Yes ? extend(rest.subspan(1), goal) : outcome.reason) {
                return reason;
            }
            m_values.pop_back();
        }
        return std::nullopt;
    }

    std::vector<Formula> exclusions;

private:
    Problem m_problem;
    const Deadline& m_deadline;
    std::vector<Formula> m_values;
};

} // namespace

Result<Formula> possibleValues(const std::vector<Formula>& propositions, const logic::Context& context,
                               const Deadline& deadline)
{
    std::vector<Formula> exclusions;
    for (const Group& group : groupsOf(propositions)) {
        Trial trial(context, deadline);
        if (const auto reason = trial.extend(group.comparisons)) {
            return refusal(tr("The comparisons of %1 cannot be used. %2").arg(group.names.value(0), reason->message));
        }
        std::ranges::move(trial.exclusions, std::back_inserter(exclusions));
    }
    return allOf(std::move(exclusions));
}

} // namespace core::synthesis
