#include "core/insight/structure.h"

namespace core::insight {

using namespace logic;

std::vector<Formula> conjunctsOf(const Formula& formula)
{
    if (formula.op() != Op::And) {
        return {formula};
    }
    std::vector<Formula> conjuncts;
    for (const Formula& operand : formula.operands()) {
        std::ranges::move(conjunctsOf(operand), std::back_inserter(conjuncts));
    }
    return conjuncts;
}

bool isPlainAlways(const Formula& formula)
{
    const Bound* bound = formula.bound();
    return formula.op() == Op::Always && (!bound || (isZero(bound->lower) && !bound->lowerOpen && !bound->upper));
}

bool isZero(const Formula& term)
{
    return term.op() == Op::Number && term.quantity().value == 0;
}

bool readsOnlyTheStart(const Formula& formula)
{
    const Op op = formula.op();
    if (op == Op::Name || isComparison(op)) {
        return true;
    }
    return (!isTemporal(op) || isStep(op)) && std::ranges::any_of(formula.operands(), readsOnlyTheStart);
}

} // namespace core::insight
