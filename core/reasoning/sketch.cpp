#include "core/reasoning/sketch.h"

namespace core::reasoning {

using Kind = Graph::Kind;

Sketch::Sketch(const Graph& graph, const Lowering& lowering, Outline outline)
    : m_graph(&graph)
    , m_lowering(&lowering)
    , m_atoms(graph.atomCount())
{
    setOutline(outline);
}

void Sketch::setOutline(Outline outline)
{
    Q_ASSERT(outline.loopStart > 0 && outline.length <= maxLength);
    if (outline != m_outline) {
        m_outline = outline;
        m_every = ~Steps() >> (maxLength - outline.length);
        ++m_version;
    }
}

void Sketch::setAtom(int number, Steps steps)
{
    const Steps loop = steps >> m_outline.loopStart;
    for (int start = m_outline.length; start < maxLength; start += m_outline.period()) {
        steps |= loop << start;
    }
    m_atoms[number] = steps;
    ++m_version;
}

Sketch::Steps Sketch::holds(Ref ref)
{
    if (ref.index() >= std::ssize(m_known)) {
        m_known.resize(size_t(m_graph->size()) * 2);
    }
    if (m_known[ref.index()].version != m_version) {
        m_known[ref.index()] = {evaluate(ref), m_version};
    }
    return m_known[ref.index()].steps;
}

Sketch::Steps Sketch::evaluate(Ref ref)
{
    const bool negated = ref.negated();
    Steps steps = negated ? Steps() : m_every;
    switch (m_graph->kind(ref)) {
    case Kind::True: break;
    case Kind::Atom: return isChoice(ref) ? Steps() : atom(m_graph->number(ref)) ^ (negated ? m_every : Steps());
    case Kind::And:
        for (const Ref operand : m_graph->operands(ref)) {
            steps = negated ? steps | holds(!operand) : steps & holds(operand);
        }
        break;
    case Kind::Next:
    case Kind::Previous:
        steps = holds(m_graph->operands(ref)[0].negatedIf(negated));
        for (int left = shortened(m_graph->number(ref), m_outline); left > 0; --left) {
            steps = shifted(steps, m_graph->directionOf(ref), negated);
        }
        break;
    case Kind::Until:
    case Kind::Since: return evaluateUntil(ref);
    }
    return steps;
}

Sketch::Steps Sketch::evaluateUntil(Ref ref)
{
    const bool negated = ref.negated();
    const Direction direction = m_graph->directionOf(ref);
    const Steps hold = holds(m_graph->operands(ref)[0].negatedIf(negated));
    const Steps goal = holds(m_graph->operands(ref)[1].negatedIf(negated));
    // Each pass looks one step further. The past has a beginning, so without a bound it may rest on itself round the
    // loop, and is narrowed down from all steps.
    Steps steps = direction == Direction::Past && !m_graph->isTimer(ref) ? m_every : goal;
    for (int left = m_graph->number(ref); left > 0; --left) {
        const Steps further = shifted(steps, direction, negated);
        const Steps next = negated ? goal & (hold | further) : goal | (hold & further);
        if (std::exchange(steps, next) == next) {
            break;
        }
    }
    return steps;
}

/// The steps whose neighbours in that direction are all among `steps`. The start of the loop has two before it.
Sketch::Steps Sketch::shifted(Steps steps, Direction direction, bool beforeStart) const
{
    const int last = m_outline.length - 1;
    if (direction == Direction::Future) {
        return (steps >> 1).set(last, steps[m_outline.loopStart]);
    }
    Steps result = (steps << 1) & m_every;
    return result.set(0, beforeStart).set(m_outline.loopStart, result[m_outline.loopStart] && steps[last]);
}

} // namespace core::reasoning
