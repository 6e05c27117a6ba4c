#include "core/discovery/concepts/expression.h"

#include <QHashFunctions>

#include <algorithm>
#include <array>

namespace core::concepts {

Expression negated(Expression operand)
{
    Expression result{Op::Not};
    result.operands.push_back(std::move(operand));
    return result;
}

Expression joined(Op op, std::vector<Expression> operands)
{
    if (operands.empty()) {
        return {op == Op::And ? Op::Thing : Op::Nothing};
    }
    return operands.size() == 1 ? std::move(operands.front()) : Expression{.op = op, .operands = std::move(operands)};
}

Expression restricted(Op op, Role role, Expression filler, int count)
{
    Expression result{op, count, role};
    result.operands.push_back(std::move(filler));
    return result;
}

void forEachPart(const Expression& expression, const std::function<void(const Expression&)>& visit)
{
    visit(expression);
    for (const Expression& operand : expression.operands) {
        forEachPart(operand, visit);
    }
}

int sizeOf(const Expression& expression)
{
    int size = 0;
    forEachPart(expression, [&](const Expression& part) { size += std::max(1, int(part.operands.size()) - 1); });
    return size;
}

size_t keyOf(const Expression& expression)
{
    const Literal& value = expression.value;
    size_t inside
        = expression.operands.empty() ? qHashMulti(0, expression.type, int(value.space), value.number, value.text) : 0;
    for (const Expression& operand : expression.operands) {
        inside += keyOf(operand);
    }
    return keyOf(expression.op, expression.number, expression.role, inside);
}

size_t keyOf(Op op, int number, Role role, size_t operands)
{
    const std::array<size_t, 5> parts{size_t(op), size_t(number), size_t(role.property), size_t(role.kind), operands};
    return qHashBits(parts.data(), sizeof parts);
}

bool holds(const Expression& range, const Literal& value)
{
    if (range.isComparison() && value.space != range.value.space) {
        return false;
    }
    const auto has = [&](const Expression& operand) { return holds(operand, value); };
    switch (range.op) {
    case Op::Thing: return true;
    case Op::Not: return !has(range.operand());
    case Op::And: return std::ranges::all_of(range.operands, has);
    case Op::Or: return std::ranges::any_of(range.operands, has);
    case Op::Type: return range.type->holds(value);
    case Op::Value: return value == range.value;
    case Op::AtLeast: return value.number >= range.value.number;
    case Op::Above: return value.number > range.value.number;
    case Op::AtMost: return value.number <= range.value.number;
    case Op::Below: return value.number < range.value.number;
    default: return false;
    }
}

} // namespace core::concepts
