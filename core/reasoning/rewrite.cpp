#include "core/reasoning/rewrite.h"

namespace core::reasoning {

namespace {

using Kind = Graph::Kind;

Ref rebuilt(Graph& graph, Ref node, std::vector<Ref> operands)
{
    switch (graph.kind(node)) {
    case Kind::And: return graph.all(std::move(operands));
    case Kind::Next:
    case Kind::Previous: return graph.shifted(graph.directionOf(node), operands[0], graph.number(node));
    case Kind::Until:
    case Kind::Since: return graph.until(graph.directionOf(node), operands[0], operands[1], graph.number(node));
    default: return node;
    }
}

enum class Side { Weaker, Stronger };

/// Every kind of node grows with its operands, so replacing them with weaker ones gives a weaker formula.
/// `replace(node, operands, side)` gives a node's stand-in on that side, over operands that are already replaced.
template <typename Replace>
Ref approximated(Graph& graph, Ref root, Replace replace)
{
    std::vector<Ref> weaker(size_t(graph.size()) * 2);
    for (const Ref node : graph.cone(root)) {
        std::vector<Ref> weakOperands;
        std::vector<Ref> strongOperands;
        for (const Ref operand : graph.operands(node)) {
            weakOperands.push_back(weaker[operand.index()]);
            strongOperands.push_back(!weaker[(!operand).index()]);
        }
        weaker[node.index()] = replace(node, std::move(weakOperands), Side::Weaker);
        weaker[(!node).index()] = !replace(node, std::move(strongOperands), Side::Stronger);
    }
    return weaker[root.index()];
}

Ref writtenOut(Graph& graph, Ref timer, const std::vector<Ref>& operands)
{
    Ref result = operands.back();
    for (int step = 0; step < graph.number(timer); ++step) {
        result = graph.shifted(graph.directionOf(timer), result, 1);
        if (operands.size() == 2) {
            result = graph.any({operands[1], graph.all({operands[0], result})});
        }
    }
    return result;
}

Ref unbounded(Graph& graph, Ref timer, const std::vector<Ref>& operands, Side side)
{
    const Direction direction = graph.directionOf(timer);
    const bool isUntil = operands.size() == 2;
    if (side == Side::Weaker) {
        return graph.until(direction, isUntil ? operands[0] : trueRef, operands.back());
    }
    if (isUntil) {
        return operands[1];
    }
    return direction == Direction::Future ? graph.always(direction, operands[0]) : falseRef;
}

} // namespace

Ref withoutTimers(Graph& graph, Ref root, int limit)
{
    return approximated(graph, root, [&](Ref node, std::vector<Ref> operands, Side side) {
        if (!graph.isTimer(node)) {
            return rebuilt(graph, node, std::move(operands));
        }
        return graph.number(node) <= limit ? writtenOut(graph, node, operands) : unbounded(graph, node, operands, side);
    });
}

Ref despite(Graph& graph, Ref root, std::span<const Ref> atoms)
{
    return !approximated(graph, !root, [&](Ref node, std::vector<Ref> operands, Side side) {
        if (std::ranges::find(atoms, node) != atoms.end()) {
            return side == Side::Weaker ? trueRef : falseRef;
        }
        return rebuilt(graph, node, std::move(operands));
    });
}

} // namespace core::reasoning
