#include "core/reasoning/propositions.h"

#include <QHashFunctions>

namespace core::reasoning {

namespace {

size_t hashOf(const logic::Formula& formula)
{
    size_t hash = formula.op() == logic::Op::Name ? qHash(formula.text()) : size_t(formula.op());
    if (formula.op() == logic::Op::Number) {
        hash = qHashMulti(0, formula.quantity().value.numerator(), formula.quantity().value.denominator());
    }
    for (const logic::Formula& operand : formula.operands()) {
        hash = hash * 31 + hashOf(operand);
    }
    return hash;
}

} // namespace

std::optional<int> Propositions::find(const logic::Formula& proposition) const
{
    const size_t hash = hashOf(proposition);
    for (size_t index = 0; index < m_hashes.size(); ++index) {
        if (m_hashes[index] == hash && m_list[index] == proposition) {
            return int(index);
        }
    }
    return std::nullopt;
}

void Propositions::append(const logic::Formula& proposition)
{
    m_list.push_back(proposition);
    m_hashes.push_back(hashOf(proposition));
}

void Propositions::collect(const logic::Formula& formula)
{
    if (!isProposition(formula)) {
        for (const logic::Formula& operand : formula.operands()) {
            collect(operand);
        }
    } else if (!find(formula)) {
        append(formula);
    }
}

logic::Formula withPropositions(const logic::Formula& formula,
                                const std::function<logic::Formula(const logic::Formula&)>& replacement)
{
    if (isProposition(formula)) {
        return replacement(formula);
    }
    std::vector<logic::Formula> operands;
    for (const logic::Formula& operand : formula.operands()) {
        operands.push_back(withPropositions(operand, replacement));
    }
    return operands.empty() ? formula : formula.withOperands(std::move(operands));
}

} // namespace core::reasoning
