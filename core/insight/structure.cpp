#include "core/insight/structure.h"

#include "core/base/text.h"

namespace core::insight {

using namespace logic;

bool isAtom(const Formula& formula)
{
    return formula.op() == Op::Name || (isComparison(formula.op()) && formula.op() != Op::Chain);
}

bool isLiteral(const Formula& formula)
{
    return isAtom(formula.op() == Op::Not ? formula.operand() : formula);
}

bool isList(const Formula& formula)
{
    return formula.op() == Op::And || formula.op() == Op::Or;
}

bool isPlainEventually(const Formula& formula)
{
    return formula.op() == Op::Eventually && !formula.bound();
}

std::vector<Formula> itemsOf(const Formula& list)
{
    std::vector<Formula> items;
    const auto add = [&](const auto& self, const Formula& part) -> void {
        for (const Formula& operand : part.operands()) {
            operand.op() == list.op() ? self(self, operand) : items.push_back(operand);
        }
    };
    add(add, list);
    return items;
}

std::vector<Formula> conjunctsOf(const Formula& formula)
{
    return formula.op() == Op::And ? itemsOf(formula) : std::vector{formula};
}

bool isPlainAlways(const Formula& formula)
{
    const Bound* bound = formula.bound();
    return formula.op() == Op::Always && (!bound || (isZero(bound->lower) && !bound->lowerOpen && !bound->upper));
}

bool isLasting(const Formula& formula)
{
    const Bound* bound = formula.bound();
    return formula.op() == Op::Since && bound && !bound->upper && !bound->lowerOpen
        && formula.operand() == formula.operand(1);
}

QString lastingFor(const QString& formula, const QString& time)
{
    return u"(%1 S[%2,∞) %1)"_s.arg(formula, time);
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
