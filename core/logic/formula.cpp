#include "core/logic/formula.h"

#include <algorithm>

namespace core::logic {

struct Formula::Node {
    Op op = Op::True;
    Span span;
    std::vector<Formula> operands;
    std::shared_ptr<const Bound> bound;
    QString text;
    Quantity quantity;
    int depth = 1;
};

Formula::Formula(Node node)
{
    const auto deepen = [&node](const Formula& part) { node.depth = std::max(node.depth, part.depth() + 1); };
    std::ranges::for_each(node.operands, deepen);
    if (node.bound) {
        deepen(node.bound->lower);
        deepen(node.bound->upper.value_or(node.bound->lower));
    }
    m_node = std::make_shared<const Node>(std::move(node));
}

Formula::Formula()
{
    static const auto truth = std::make_shared<const Node>();
    m_node = truth;
}

Formula Formula::constant(bool value, Span span)
{
    return Formula(Node{.op = value ? Op::True : Op::False, .span = span});
}

Formula Formula::name(QString text, Span span)
{
    return Formula(Node{.op = Op::Name, .span = span, .text = std::move(text)});
}

Formula Formula::quotedValue(QString text, Span span)
{
    return Formula(Node{.op = Op::Text, .span = span, .text = std::move(text)});
}

Formula Formula::number(Quantity quantity, Span span)
{
    if (quantity.value < 0) {
        return make(Op::Negate, {number({-quantity.value, quantity.unit}, span)}, span);
    }
    return Formula(Node{.op = Op::Number, .span = span, .quantity = std::move(quantity)});
}

Formula Formula::make(Op op, std::vector<Formula> operands, Span span)
{
    return make(op, std::move(operands), std::nullopt, span);
}

Formula Formula::make(Op op, std::vector<Formula> operands, std::optional<Bound> bound, Span span)
{
    if ((op == Op::And || op == Op::Or) && operands.size() < 2) {
        return operands.empty() ? constant(op == Op::And, span) : operands.front();
    }
    return Formula(Node{.op = op,
                        .span = span,
                        .operands = std::move(operands),
                        .bound = bound ? std::make_shared<const Bound>(std::move(*bound)) : nullptr});
}

Op Formula::op() const
{
    return m_node->op;
}

const std::vector<Formula>& Formula::operands() const
{
    return m_node->operands;
}

const QString& Formula::text() const
{
    return m_node->text;
}

const Quantity& Formula::quantity() const
{
    return m_node->quantity;
}

const Bound* Formula::bound() const
{
    return m_node->bound.get();
}

Span Formula::span() const
{
    return m_node->span;
}

int Formula::depth() const
{
    return m_node->depth;
}

Formula Formula::withOperands(std::vector<Formula> operands) const
{
    if (m_node->operands.empty()) {
        return *this;
    }
    return make(op(), std::move(operands), bound() ? std::optional(*bound()) : std::nullopt, span());
}

bool Formula::operator==(const Formula& other) const
{
    if (m_node == other.m_node) {
        return true;
    }
    const bool sameBound = bound() && other.bound() ? *bound() == *other.bound() : bound() == other.bound();
    return op() == other.op() && text() == other.text() && quantity() == other.quantity() && sameBound
        && operands() == other.operands();
}

bool Bound::operator==(const Bound& other) const
{
    return lower == other.lower && upper == other.upper && lowerOpen == other.lowerOpen && upperOpen == other.upperOpen
        && single == other.single;
}

void forEachNode(const Formula& formula, const std::function<void(const Formula&)>& visitor)
{
    visitor(formula);
    if (const Bound* bound = formula.bound()) {
        forEachNode(bound->lower, visitor);
        if (bound->upper && !bound->single) {
            forEachNode(*bound->upper, visitor);
        }
    }
    for (const Formula& operand : formula.operands()) {
        forEachNode(operand, visitor);
    }
}

} // namespace core::logic
