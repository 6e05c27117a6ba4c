#include "core/discovery/synthesis/problem.h"

#include "core/base/text.h"
#include "core/discovery/synthesis/syntax.h"
#include "core/reasoning/connectives.h"

namespace core::synthesis {
namespace {

using logic::Formula;

constexpr std::chrono::seconds timeForComparisons(10);

Error within(const QString& input, const Error& error)
{
    return {error.code, input + u' ' + error.message};
}

/// The conjunction of the lines if each is a formula, and otherwise the one formula that runs over them.
Result<Formula> readGoal(const QString& text)
{
    const std::vector<Line> lines = linesOf(text);
    if (lines.empty()) {
        return refusal(tr("Give the formula that the controller must bring about."));
    }
    std::vector<Formula> formulas;
    for (const Line& line : lines) {
        const auto formula = readFormula(line.text);
        if (!formula && lines.size() == 1) {
            return formula.error();
        }
        if (!formula) {
            QString joined;
            std::ranges::for_each(lines, [&](const Line& each) { joined.append(each.text).append(u' '); });
            const auto whole = readFormula(joined);
            return whole || formulas.empty() ? whole : onLine(line.number, formula.error());
        }
        formulas.push_back(*formula);
    }
    return reasoning::allOf(std::move(formulas));
}

} // namespace

Result<Problem> pose(const Statement& statement, const std::stop_token& stop)
{
    if (std::max({statement.formula.size(), statement.admissible.size(), statement.failing.size()}) > longestText) {
        return Error{ErrorCode::TooLarge, tr("Each input may have %L1 characters at most.").arg(longestText)};
    }
    const auto formula = readGoal(statement.formula);
    auto alphabet = formula ? Alphabet::make(*formula, statement.partition, statement.context,
                                             reasoning::Deadline({timeForComparisons, stop}))
                            : formula.error();
    if (!alphabet) {
        return alphabet.error();
    }
    auto admissible = readPlays(statement.admissible, *alphabet, Side::Inputs);
    if (!admissible) {
        return within(tr("The admissible sequences cannot be read."), admissible.error());
    }
    auto failing = readPlays(statement.failing, *alphabet, Side::Both);
    if (!failing) {
        return within(tr("The failing plays cannot be read."), failing.error());
    }
    Circuit circuit(alphabet->size());
    Problem problem{
        *formula,          std::move(*alphabet), statement.order, std::move(*admissible), std::move(*failing),
        statement.context, std::move(circuit)};
    for (const Formula& part : formula->op() == logic::Op::And ? formula->operands() : std::vector{*formula}) {
        const auto ref = problem.circuit.add(part, problem.alphabet, problem.context);
        if (!ref) {
            return ref.error();
        }
        problem.parts.push_back(*ref);
    }
    problem.goal = problem.circuit.all(problem.parts);
    return problem;
}

} // namespace core::synthesis
