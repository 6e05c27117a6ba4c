#include "core/discovery/traces/tree.h"

#include "core/base/stablesort.h"

#include <array>

namespace core::traces {
namespace {

using enum Connective;
using logic::Formula;
using logic::Op;

void flatten(Tree tree, Connective junction, std::vector<Tree>& parts)
{
    if (tree.connective != junction) {
        parts.push_back(std::move(tree));
        return;
    }
    for (Tree& operand : tree.operands) {
        flatten(std::move(operand), junction, parts);
    }
}

/// Whether it can be drawn out of the junction.
bool distributes(Connective outer, Connective junction)
{
    return outer == Not || outer == Next || outer == StrongNext || outer == (junction == And ? Always : Eventually);
}

Tree factoredJunction(Tree tree)
{
    const Connective junction = tree.connective;
    std::vector<Tree> parts;
    flatten(std::move(tree), junction, parts);
    std::vector<Tree> kept;
    for (Tree& part : parts) {
        const auto like = std::ranges::find(kept, part.connective, &Tree::connective);
        if (like == kept.end() || !distributes(part.connective, junction)) {
            kept.push_back(std::move(part));
            continue;
        }
        const Connective dual = junction == And ? Or : And;
        like->operands[0] = Tree::of(part.connective == Not ? dual : junction, std::move(like->operands[0]),
                                     std::move(part.operands[0]));
    }
    std::optional<Tree> whole;
    std::optional<Tree> condition;
    for (Tree& part : kept) {
        if (junction == Or && part.connective == Not && kept.size() > 1) {
            condition = factored(std::move(part.operands[0]));
        } else {
            Tree done = factored(std::move(part));
            whole = whole ? Tree::of(junction, std::move(*whole), std::move(done)) : std::move(done);
        }
    }
    return condition ? Tree::of(Implies, std::move(*condition), std::move(*whole)) : std::move(*whole);
}

} // namespace

Tree Tree::of(Connective connective, Tree operand)
{
    Tree tree{connective};
    tree.operands.push_back(std::move(operand));
    return tree;
}

Tree Tree::of(Connective connective, Tree left, Tree right)
{
    Tree tree = of(connective, std::move(left));
    tree.operands.push_back(std::move(right));
    return tree;
}

int Tree::size() const
{
    int total = 1;
    for (const Tree& operand : operands) {
        total += operand.size();
    }
    return total;
}

Tree factored(Tree tree)
{
    if (tree.connective == And || tree.connective == Or) {
        return factoredJunction(std::move(tree));
    }
    for (Tree& operand : tree.operands) {
        operand = factored(std::move(operand));
    }
    return tree;
}

Formula formulaOf(const Tree& tree, const std::vector<Formula>& propositions)
{
    constexpr std::array ops = {Op::Name,       Op::True, Op::Not, Op::Eventually, Op::Always, Op::StrongNext, Op::Next,
                                Op::StrongNext, Op::And,  Op::Or,  Op::Implies,    Op::Until,  Op::WeakUntil};
    if (tree.operands.empty()) {
        return tree.connective == Atom ? propositions[size_t(tree.number)] : Formula();
    }
    const Op op = ops.at(size_t(tree.connective));
    std::vector<Formula> operands;
    for (const Tree& operand : tree.operands) {
        const Formula part = formulaOf(operand, propositions);
        if (part.op() == op && (op == Op::And || op == Op::Or)) {
            operands.insert(operands.end(), part.operands().begin(), part.operands().end());
        } else {
            operands.push_back(part);
        }
    }
    if (op == Op::And || op == Op::Or) {
        sortStably(operands, [](const Formula& each) { return sizeOf(each); }); // a ∧ F(b ∧ F c) reads in its order.
    }
    if (tree.connective == Later) {
        const Formula steps = Formula::number({logic::Rational(tree.number)});
        return Formula::make(op, std::move(operands), logic::Bound{.lower = steps, .upper = steps, .single = true});
    }
    return Formula::make(op, std::move(operands));
}

int sizeOf(const Formula& formula)
{
    if (isComparison(formula.op())) {
        return 1;
    }
    int total = std::max(int(formula.operands().size()) - 1, 1);
    for (const Formula& operand : formula.operands()) {
        total += sizeOf(operand);
    }
    return total;
}

} // namespace core::traces
