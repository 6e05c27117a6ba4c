#include "core/reasoning/triggers.h"

#include "core/reasoning/connectives.h"

namespace core::reasoning {

using logic::Formula;
using logic::Op;

std::vector<Trigger> triggersOf(const Formula& formula)
{
    std::vector<Trigger> triggers;
    switch (formula.op()) {
    case Op::And:
        for (const Formula& conjunct : formula.operands()) {
            std::ranges::move(triggersOf(conjunct), std::back_inserter(triggers));
        }
        break;
    case Op::Implies:
        triggers = triggersOf(formula.operand(1));
        for (Trigger& inner : triggers) {
            inner.firing = allOf({formula.operand(0), inner.firing});
        }
        triggers.insert(triggers.begin(), {formula.operand(0), formula.operand(1), formula.operand(0)});
        break;
    case Op::Always:
    case Op::Next:
    case Op::StrongNext:
        triggers = triggersOf(formula.operand());
        for (Trigger& inner : triggers) {
            inner.firing = Formula::make(formula.op() == Op::Always ? Op::Eventually : Op::StrongNext, {inner.firing},
                                         formula.bound() ? std::optional(*formula.bound()) : std::nullopt);
        }
        break;
    default: break;
    }
    return triggers;
}

} // namespace core::reasoning
