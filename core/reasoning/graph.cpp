#include "core/reasoning/graph.h"

#include <array>
#include <map>

namespace core::reasoning {

Graph::Graph()
{
    make(Kind::True, 0, {});
}

bool Graph::isTimer(Ref ref) const
{
    switch (kind(ref)) {
    case Kind::Next:
    case Kind::Previous: return number(ref) > 1;
    case Kind::Until:
    case Kind::Since: return number(ref) != unlimited;
    default: return false;
    }
}

std::optional<Ref> Graph::eventualityOf(Ref ref) const
{
    if (!ref.negated() && kind(ref) == Kind::Until && number(ref) == unlimited && operands(ref)[0] == trueRef) {
        return operands(ref)[1];
    }
    return std::nullopt;
}

std::optional<Ref> Graph::invariantOf(Ref ref) const
{
    const auto violation = eventualityOf(!ref);
    return violation ? std::optional(!*violation) : std::nullopt;
}

std::vector<Ref> Graph::conjunctsOf(Ref ref) const
{
    if (kind(ref) == Kind::And && !ref.negated()) {
        return {operands(ref).begin(), operands(ref).end()};
    }
    return {ref};
}

std::vector<Ref> Graph::cone(Ref root) const
{
    std::vector<bool> reached(root.node() + 1);
    reached.back() = true;
    std::vector<Ref> nodes;
    nodes.reserve(reached.size());
    for (int node = root.node(); node >= 0; --node) {
        if (reached[node]) {
            for (const Ref operand : operands(nodes.emplace_back(node))) {
                reached[operand.node()] = true;
            }
        }
    }
    std::ranges::reverse(nodes);
    return nodes;
}

Ref Graph::make(Kind kind, int number, std::span<const Ref> operands)
{
    const Ref ref(m_nodes.intern(operands, qint64(kind) << 32 | number));
    if (size_t(ref.node()) == m_temporal.size()) {
        m_temporal.push_back(kind > Kind::And || std::ranges::any_of(operands, [&](Ref r) { return isTemporal(r); }));
    }
    return ref;
}

Ref Graph::newAtom()
{
    return make(Kind::Atom, m_atomCount++, {});
}

Ref Graph::all(std::vector<Ref> conjuncts)
{
    for (size_t i = 0, given = conjuncts.size(); i < given; ++i) {
        if (kind(conjuncts[i]) == Kind::And && !conjuncts[i].negated()) {
            const auto inner = operands(std::exchange(conjuncts[i], trueRef));
            conjuncts.insert(conjuncts.end(), inner.begin(), inner.end());
        }
    }
    std::erase(conjuncts, trueRef);
    std::ranges::sort(conjuncts);
    conjuncts.erase(std::unique(conjuncts.begin(), conjuncts.end()), conjuncts.end());
    if (conjuncts.size() < 2) {
        return conjuncts.empty() ? trueRef : conjuncts[0];
    }
    const auto opposite = [](Ref a, Ref b) { return a == !b; };
    if (conjuncts[0] == falseRef || std::ranges::adjacent_find(conjuncts, opposite) != conjuncts.end()) {
        return falseRef;
    }
    return mergeTemporal(conjuncts) ? all(std::move(conjuncts)) : make(Kind::And, 0, conjuncts);
}

/// X a ∧ X b is X(a ∧ b), and FG a ∧ FG b is FG(a ∧ b). In a negated conjunction the first puts a choice off by a step;
/// the second spares a search through every order in which the invariants could begin.
bool Graph::mergeTemporal(std::vector<Ref>& conjuncts)
{
    // The number of steps, or `unlimited` for FG, and what must hold then.
    const auto split = [&](Ref ref) -> std::optional<std::pair<int, Ref>> {
        if (kind(ref) == Kind::Next) {
            return std::pair(number(ref), operands(ref)[0].negatedIf(ref.negated()));
        }
        const auto goal = eventualityOf(ref);
        const auto invariant = goal ? invariantOf(*goal) : std::nullopt;
        return invariant ? std::optional(std::pair(unlimited, *invariant)) : std::nullopt;
    };
    const auto mergeable = [&](Ref ref) { return split(ref).has_value(); };
    const auto count = size_t(std::ranges::count_if(conjuncts, mergeable));
    if (count < 2) {
        return false;
    }
    std::map<int, std::vector<Ref>> groups;
    for (const Ref ref : conjuncts) {
        if (const auto parts = split(ref)) {
            groups[parts->first].push_back(parts->second);
        }
    }
    if (groups.size() == count) {
        return false;
    }
    std::erase_if(conjuncts, mergeable);
    for (auto& [steps, group] : groups) {
        const Ref merged = all(std::move(group));
        conjuncts.push_back(steps == unlimited ? until(Direction::Future, trueRef, always(Direction::Future, merged))
                                               : shifted(Direction::Future, merged, steps));
    }
    return true;
}

Ref Graph::any(std::vector<Ref> disjuncts)
{
    for (Ref& disjunct : disjuncts) {
        disjunct = !disjunct;
    }
    return !all(std::move(disjuncts));
}

Ref Graph::shifted(Direction direction, Ref operand, int steps)
{
    if (steps == 0 || operand == falseRef) {
        return operand;
    }
    if (direction == Direction::Past) {
        return make(Kind::Previous, steps, std::array{operand});
    }
    if (operand == trueRef) {
        return operand;
    }
    return make(Kind::Next, steps, std::array{Ref(operand.node())}).negatedIf(operand.negated());
}

Ref Graph::until(Direction direction, Ref hold, Ref goal, int steps)
{
    if (steps == 0 || kind(goal) == Kind::True || hold == falseRef || hold == goal) {
        return goal;
    }
    if (hold == !goal) {
        hold = trueRef;
    }
    if (direction == Direction::Future) {
        // Waiting adds nothing to F f or GF f.
        const auto invariant = invariantOf(goal);
        if (eventualityOf(goal) || (invariant && eventualityOf(*invariant))) {
            return goal;
        }
    }
    return make(direction == Direction::Future ? Kind::Until : Kind::Since, steps, std::array{hold, goal});
}

Ref Graph::always(Direction direction, Ref operand, int steps)
{
    return !until(direction, trueRef, !operand, steps);
}

} // namespace core::reasoning
