#include "core/reasoning/lowering.h"

#include <ranges>

namespace core::reasoning {

namespace {

bool sameWindow(const Unbound<Ref>& one, const Unbound<Ref>& other)
{
    return one.direction == other.direction && sameSteps(one.window, other.window);
}

} // namespace

Lowering::Lowering(Graph& graph, Theory& theory, const logic::Context& context)
    : m_graph(graph)
    , m_terms(graph, theory, context)
    , m_alive(context.finite ? graph.newAtom() : trueRef)
{
}

Result<Ref, Reason> Lowering::proposition(const logic::Formula& formula)
{
    if (const auto known = m_propositions.find(formula)) {
        return m_propositionRefs[*known];
    }
    auto ref = m_terms.lower(formula);
    if (ref) {
        m_propositions.append(formula);
        m_propositionRefs.push_back(*ref);
    }
    return ref;
}

Ref Lowering::until(Direction direction, Ref hold, Ref goal, int first, int last)
{
    if (ends() && direction == Direction::Future) {
        goal = m_graph.all({m_alive, goal});
    }
    const Ref within = m_graph.until(direction, hold, goal, last == unlimited ? unlimited : last - first);
    if (first == 0) {
        return within;
    }
    if (direction == Direction::Past && hold == goal) {
        // "It has held for so long": a window can be counted, where a delayed atom has to be remembered step by step.
        return m_graph.all({m_graph.always(direction, hold, first), m_graph.shifted(direction, trueRef, first)});
    }
    return m_graph.all({m_graph.always(direction, hold, first - 1), m_graph.shifted(direction, within, first)});
}

Ref Lowering::between(Ref least, Ref most, const Unbound<Ref>& origin)
{
    for (const Choice& known : std::views::values(m_choices)) {
        if (known.origin.hold == origin.hold && known.origin.goal == origin.goal && sameWindow(known.origin, origin)) {
            return known.value;
        }
    }
    const Ref choice = m_graph.newAtom();
    const Ref value = m_graph.any({least, m_graph.all({choice, most})});
    m_choices.emplace(choice, Choice{origin, value});
    return value;
}

Ref Lowering::lifetime()
{
    if (!ends()) {
        return trueRef;
    }
    const Ref ended = m_graph.always(Direction::Future, !m_alive);
    return m_graph.all({m_alive, m_graph.until(Direction::Future, m_alive, ended)});
}

std::vector<Ref> Lowering::choicesIn(Ref root) const
{
    if (m_choices.empty()) {
        return {};
    }
    std::vector<Ref> nodes = m_graph.cone(root);
    std::erase_if(nodes, [&](Ref node) { return !isChoice(node); });
    return nodes;
}

Ref Lowering::whileAlive(Direction direction, Ref premise, Ref conclusion)
{
    return m_graph.always(direction, m_graph.any({!m_alive, !premise, conclusion}));
}

/// Over the same window, an until with weaker operands is weaker.
Ref Lowering::lawsOf(std::span<const Ref> choices)
{
    // Leaving a law out only makes "unknown" likelier, so the pairs that are looked at can be limited too.
    constexpr size_t maxLaws = 24;
    constexpr size_t maxChoices = 200;
    choices = choices.first(std::min(choices.size(), maxChoices));
    std::vector<Ref> laws;
    for (size_t pair = 0; pair < choices.size() * choices.size() && laws.size() < maxLaws; ++pair) {
        const Choice& one = m_choices.at(choices[pair / choices.size()]);
        const Choice& other = m_choices.at(choices[pair % choices.size()]);
        if (&one != &other && sameWindow(one.origin, other.origin)) {
            const Direction direction = one.origin.direction;
            const Ref weaker = m_graph.all({whileAlive(direction, one.origin.hold, other.origin.hold),
                                            whileAlive(direction, one.origin.goal, other.origin.goal), one.value});
            laws.push_back(whileAlive(Direction::Future, weaker, other.value));
        }
    }
    return m_graph.all(std::move(laws));
}

} // namespace core::reasoning
