#include "core/discovery/concepts/valuation.h"

#include <algorithm>

namespace core::concepts {

namespace {

using Extent = Valuation::Extent;

size_t wholeWords(size_t bits)
{
    return (bits + NodeSet::wordSize - 1) / NodeSet::wordSize * NodeSet::wordSize;
}

/// What may not be is certainly not, and what is not certain may not be. The bits between the halves mean nothing.
Extent complement(const Extent& extent)
{
    Extent result = ~extent;
    const std::span<quint64> words = result.words();
    std::rotate(words.begin(), words.begin() + std::ssize(words) / 2, words.end());
    return result;
}

} // namespace

Valuation::Valuation(const Ontology& ontology, const Facts& facts, World world)
    : m_facts(facts)
    , m_world(world)
    , m_half(wholeWords(facts.nodeCount))
    , m_all(facts.nodeCount, true)
    , m_open(facts.links.size() + facts.data.size(), NodeSet(facts.nodeCount, world == World::Open))
{
    int group = 0;
    for (const Axiom& axiom : ontology.axioms) {
        if (axiom.kind == Axiom::Kind::Different) {
            for (const Expression& individual : axiom.expressions) {
                m_groups[facts.representatives[individual.number]].push_back(group);
            }
            ++group;
        }
    }
}

Extent Valuation::extentOf(const NodeSet& certain, const NodeSet& possible) const
{
    // Past the last node nothing is certain and all is possible, which complement() keeps so.
    Extent extent(2 * m_half);
    std::ranges::copy(possible.words(), std::ranges::copy(certain.words(), extent.words().begin()).out);
    extent.setFrom(m_half + m_facts.nodeCount);
    return extent;
}

Extent Valuation::exactly(const NodeSet& nodes) const
{
    return extentOf(nodes, m_world == World::Closed ? nodes : m_all);
}

Extent Valuation::valuesIn(const Expression& range) const
{
    const size_t half = wholeWords(m_facts.values.size());
    Extent extent(2 * half);
    for (size_t value = 0; value < m_facts.values.size(); ++value) {
        if (holds(range, m_facts.values[value])) {
            insert(extent, value);
            insert(extent, half + value);
        }
    }
    return extent;
}

bool Valuation::hasDistinct(int count, std::span<const std::pair<int, int>> edges, Role role,
                            const Extent& filler) const
{
    const auto differ = [&](int first, int second) {
        const auto one = m_groups.find(first);
        const auto other = m_groups.find(second);
        return one != m_groups.end() && other != m_groups.end()
            && std::ranges::find_first_of(one->second, other->second) != one->second.end();
    };
    if (role.isData() || m_world == World::Closed) {
        return std::ranges::count_if(edges, [&](const auto& edge) { return filler[edge.second]; }) >= count;
    }
    std::vector<int> chosen;
    for (size_t at = 0; at < edges.size() && std::ssize(chosen) < count; ++at) {
        const int to = edges[at].second;
        if (filler[to] && std::ranges::all_of(chosen, [&](int earlier) { return differ(earlier, to); })) {
            chosen.push_back(to);
        }
    }
    return std::ssize(chosen) >= count;
}

Extent Valuation::atLeast(int count, Role role, const Extent& filler) const
{
    if (count == 0) {
        return extentOf(m_all, m_all);
    }
    Extent extent(2 * m_half);
    const std::span<quint64> words = extent.words();
    std::ranges::copy(m_open[placeOf(role)].words(), words.begin() + std::ssize(words) / 2);
    extent.setFrom(m_half + m_facts.nodeCount);

    const Edges& edges = m_facts.along(role);
    const size_t fillerHalf = filler.size() / 2;
    const auto set
        = [&](size_t bit, bool value) { words[bit / NodeSet::wordSize] |= quint64(value) << bit % NodeSet::wordSize; };
    if (count == 1) {
        for (const auto& [from, to] : edges) {
            set(from, filler[to]);
            set(m_half + from, filler[fillerHalf + to]);
        }
        return extent;
    }
    for (size_t first = 0, last = 0; first < edges.size(); first = last) {
        const int from = edges[first].first;
        int possible = 0;
        for (; last < edges.size() && edges[last].first == from; ++last) {
            possible += filler[fillerHalf + edges[last].second] ? 1 : 0;
        }
        if (possible >= count) {
            set(from, hasDistinct(count, std::span(edges).subspan(first, last - first), role, filler));
            set(m_half + from, true);
        }
    }
    return extent;
}

Extent Valuation::restriction(Op op, int count, Role role, const Extent& filler) const
{
    switch (op) {
    case Op::Some: return atLeast(1, role, filler);
    case Op::Only: return complement(atLeast(1, role, complement(filler)));
    case Op::Min: return atLeast(count, role, filler);
    case Op::Max: return complement(atLeast(count + 1, role, filler));
    default: return restriction(Op::Min, count, role, filler) & restriction(Op::Max, count, role, filler);
    }
}

Extent Valuation::structureOf(const Expression& expression) const
{
    NodeSet nodes(m_facts.nodeCount);
    switch (expression.op) {
    case Op::Thing: return extentOf(m_all, m_all);
    case Op::Nothing: return extentOf(nodes, nodes);
    case Op::Class: return exactly(m_facts.classes[expression.number]);
    case Op::Individual: insert(nodes, m_facts.representatives[expression.number]); return exactly(nodes);
    case Op::Not: return complement(of(expression.operand()));
    case Op::Self:
        for (const auto& [from, to] : m_facts.along(expression.role)) {
            // A witness that has itself as a witness stands for two things.
            if (from == to && size_t(from) < m_facts.representatives.size()) {
                insert(nodes, from);
            }
        }
        return exactly(nodes);
    case Op::And:
    case Op::Or: {
        Extent extent = of(expression.operand());
        for (const Expression& operand : std::span(expression.operands).subspan(1)) {
            expression.op == Op::And ? extent &= of(operand) : extent |= of(operand);
        }
        return extent;
    }
    default:
        return restriction(expression.op, expression.number, expression.role,
                           expression.role.isData() ? valuesIn(expression.operand()) : of(expression.operand()));
    }
}

Extent Valuation::of(const Expression& expression) const
{
    Extent extent = structureOf(expression);
    if (!m_learnt.empty()) {
        tighten(extent, keyOf(expression));
    }
    return extent;
}

void Valuation::tighten(Extent& extent, size_t key) const
{
    if (const auto found = m_learnt.find(key); found != m_learnt.end()) {
        (extent |= found->second.add) &= found->second.keep;
    }
}

bool Valuation::canClose(Role role) const
{
    return m_open[placeOf(role)] != m_all;
}

void Valuation::learn(const Expression& expression, const NodeSet& entailed)
{
    const bool isDenial = expression.op == Op::Not;
    const size_t key = keyOf(isDenial ? expression.operand() : expression);
    Bounds& bounds = m_learnt.try_emplace(key, Extent(2 * m_half), Extent(2 * m_half, true)).first->second;
    if (isDenial) {
        bounds.keep = extentOf(m_all, ~entailed);
    } else {
        bounds.add = extentOf(entailed, NodeSet(m_facts.nodeCount));
    }

    // Whoever has as many neighbours as it may have, has no more.
    if (expression.op == Op::Max && expression.operand().op == Op::Thing) {
        const Role role = expression.role;
        const Extent full = atLeast(expression.number, role, role.isData() ? valuesIn({}) : of({}));
        m_open[placeOf(role)] &= ~(entailed & full.slice(0, m_facts.nodeCount));
    }
}

} // namespace core::concepts
