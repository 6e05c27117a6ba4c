#include "core/logs/program.h"

#include "core/logic/parser.h"
#include "core/reasoning/connectives.h"
#include "core/reasoning/propositions.h"

#include <algorithm>

namespace core::logs {

using logic::Formula;
using logic::Op;

Program::Ref Program::node(Kind kind, std::vector<Ref> operands, Window window)
{
    const bool looksAhead = kind == Kind::Next || kind == Kind::Until
        || std::ranges::any_of(operands, [this](Ref operand) { return m_nodes[operand].looksAhead; });
    m_nodes.push_back({kind, std::move(operands), window, m_comparisons.size(), looksAhead});
    return m_nodes.size() - 1;
}

Program::Ref Program::compare(Comparison comparison)
{
    const Ref added = node(Kind::Comparison, {});
    m_comparisons.push_back(std::move(comparison));
    return added;
}

Program::Ref Program::negated(Ref operand)
{
    return m_nodes[operand].kind == Kind::Not ? m_nodes[operand].operands.front() : node(Kind::Not, {operand});
}

Program::Ref Program::same(Ref left, Ref right)
{
    return node(Kind::And, {node(Kind::Or, {negated(left), right}), node(Kind::Or, {left, negated(right)})});
}

Program::Ref Program::add(const Formula& formula, Scope scope)
{
    if (!reasoning::isProposition(formula)) {
        return lower(formula, scope);
    }
    const std::pair key(int(scope), logic::print(formula));
    if (!m_propositions.contains(key)) {
        const Ref lowered = lower(formula, scope);
        m_propositions.insert(key, lowered);
    }
    return m_propositions[key];
}

Program::Ref Program::lower(const Formula& formula, Scope scope)
{
    const Op op = formula.op();
    std::vector<Ref> parts;
    switch (op) {
    case Op::True: return node(Kind::And, {});
    case Op::False: return node(Kind::Or, {});
    case Op::Not: return negated(add(formula.operand(), scope));
    case Op::Implies: return node(Kind::Or, {negated(add(formula.operand(0), scope)), add(formula.operand(1), scope)});
    case Op::And:
    case Op::Chain:
    case Op::Or:
    case Op::Iff:
        for (const Formula& operand : formula.operands()) {
            parts.push_back(add(operand, scope));
        }
        return op == Op::Iff ? same(parts[0], parts[1]) : node(op == Op::Or ? Kind::Or : Kind::And, parts);
    case Op::In:
        for (const Formula& member : std::span(formula.operands()).subspan(1)) {
            parts.push_back(relation(Op::Equal, formula.operand(), member, scope));
        }
        return node(Kind::Or, parts);
    default: break;
    }
    if (logic::isTemporal(op)) {
        return temporal(formula, scope);
    }
    if (logic::isComparison(op)) {
        return relation(op, formula.operand(0), formula.operand(1), scope);
    }
    const auto bound = op == Op::Name && scope == Scope::Rule ? m_resolver.bindingOf(formula.text()) : std::nullopt;
    return bound ? add(*bound, Scope::Log) : compare(m_resolver.truthOf(formula, scope));
}

Program::Ref Program::relation(Op op, const Formula& left, const Formula& right, Scope scope)
{
    const auto isTruth = [&](const Formula& side) {
        const auto bound = side.op() == Op::Name && scope == Scope::Rule ? m_resolver.bindingOf(side.text()) : side;
        return bound && bound->op() != Op::Name && !logic::isTerm(bound->op());
    };
    if ((op != Op::Equal && op != Op::NotEqual) || (!isTruth(left) && !isTruth(right))) {
        return compare(m_resolver.comparison(op, left, right, scope));
    }
    const Ref first = add(left, scope);
    const Ref equal = same(first, add(right, scope));
    return op == Op::Equal ? equal : negated(equal);
}

Program::Ref Program::temporal(const Formula& formula, Scope scope)
{
    const Op op = formula.op();
    const auto isAmong = [op](std::initializer_list<Op> ops) { return std::ranges::count(ops, op) > 0; };
    const bool past = reasoning::isPast(op);
    const bool dual = isAmong({Op::Next, Op::WeakYesterday, Op::Always, Op::Historically, Op::Release, Op::Triggered});
    const auto flipped = [&](Ref ref) { return dual ? negated(ref) : ref; };

    const Ref hold = logic::isBinaryTemporal(op) ? flipped(add(formula.operand(), scope)) : node(Kind::And, {});
    const Ref goal = flipped(add(formula.operands().back(), scope));
    if (logic::isStep(op) && !formula.bound()) {
        return flipped(node(past ? Kind::Previous : Kind::Next, {goal}));
    }
    const Window window = formula.bound() ? m_resolver.window(*formula.bound(), scope) : Window();
    const Ref reached = node(past ? Kind::Since : Kind::Until, {hold, goal}, window);
    if (op != Op::WeakUntil) {
        return flipped(reached);
    }
    const Ref breaks = node(Kind::Until, {node(Kind::And, {}), negated(hold)}, {0, window.last});
    return node(Kind::Or, {reached, negated(breaks)});
}

std::vector<const Column*> Program::columns() const
{
    std::vector<const Column*> columns;
    for (const Comparison& comparison : m_comparisons) {
        comparison.left.listColumns(columns);
        comparison.right.listColumns(columns);
    }
    return columns;
}

bool Program::hasBounds() const
{
    return std::ranges::any_of(m_nodes, [](const Node& each) { return each.window != Window(); });
}

} // namespace core::logs
