#pragma once

#include "core/logic/formula.h"

namespace core::reasoning {

inline bool isPast(logic::Op op)
{
    using enum logic::Op;
    return op == Yesterday || op == WeakYesterday || op == Historically || op == Once || op == Since || op == Triggered;
}

inline logic::Formula allOf(std::vector<logic::Formula> conjuncts)
{
    return logic::Formula::make(logic::Op::And, std::move(conjuncts));
}

inline logic::Formula applied(logic::Op op, logic::Formula operand)
{
    return logic::Formula::make(op, {std::move(operand)});
}

inline logic::Formula negationOf(logic::Formula operand)
{
    return applied(logic::Op::Not, std::move(operand));
}

} // namespace core::reasoning
