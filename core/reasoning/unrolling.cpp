#include "core/reasoning/unrolling.h"

namespace core::reasoning {

namespace {

using Kind = Graph::Kind;
using Steps = Sketch::Steps;

/// Those from `first` to `last`, or none.
Steps stepsBetween(int first, int last)
{
    return ~Steps() >> (Sketch::maxLength - 1 - last) & ~Steps() << first;
}

} // namespace

Unrolling::Unrolling(Graph& graph, Sketch& origin, const Deadline& deadline)
    : m_graph(graph)
    , m_origin(origin)
    , m_outline(origin.outline())
    , m_sat(deadline)
{
    m_sat.add({m_true});
}

int Unrolling::switchFor(Ref formula)
{
    const int guard = m_sat.newVariable();
    for (const Ref conjunct : m_graph.conjunctsOf(formula)) {
        const auto invariant = m_graph.invariantOf(conjunct);
        for (int step = 0; step < (invariant ? m_outline.length : 1); ++step) {
            require(guard, invariant.value_or(conjunct), step);
        }
    }
    while (!m_undefined.empty()) {
        const auto [ref, step] = m_undefined.back();
        m_undefined.pop_back();
        require(literalOf(ref, step), ref, step);
    }
    return guard;
}

std::vector<int> Unrolling::unchanged(Ref atom) const
{
    std::vector<int> literals;
    for (const int literal : std::span(m_literals).subspan(m_firstLiteral.at(atom.index()), m_outline.length)) {
        if (literal != 0) {
            literals.push_back(-std::abs(literal));
        }
    }
    return literals;
}

Steps Unrolling::stepsOf(Ref atom) const
{
    Steps steps = m_origin.atom(m_graph.number(atom));
    for (int step = 0, first = m_firstLiteral.at(atom.index()); step < m_outline.length; ++step) {
        if (const int literal = m_literals[first + step]) {
            steps[step] = m_sat.isTrue(literal);
        }
    }
    return steps;
}

/// A literal that implies the formula at that step.
int Unrolling::literalOf(Ref ref, int step)
{
    const Kind kind = m_graph.kind(ref);
    if (kind == Kind::Next) {
        return literalOf(m_graph.operands(ref)[0].negatedIf(ref.negated()), m_outline.after(step, m_graph.number(ref)));
    }
    if (ref == trueRef) {
        return m_true;
    }
    if (kind == Kind::Atom && m_origin.isChoice(ref)) {
        return -m_true;
    }
    if (kind <= Kind::Atom && ref.negated()) {
        return -literalOf(!ref, step);
    }
    const auto [entry, isNew] = m_firstLiteral.try_emplace(ref.index(), int(m_literals.size()));
    if (isNew) {
        m_literals.resize(m_literals.size() + m_outline.length);
        if (kind == Kind::Atom) {
            m_atoms.push_back(ref);
        }
    }
    int& literal = m_literals[entry->second + step];
    if (literal == 0) {
        literal = m_sat.newVariable() * (m_origin.holds(ref)[step] ? -1 : 1);
        if (kind != Kind::Atom) {
            m_undefined.emplace_back(ref, step);
        }
    }
    return literal;
}

void Unrolling::require(int guard, Ref ref, int step)
{
    switch (m_graph.kind(ref)) {
    case Kind::True:
    case Kind::Atom:
    case Kind::Next: m_sat.add({-guard, literalOf(ref, step)}); break;
    case Kind::And:
        if (ref.negated()) {
            std::vector clause{-guard};
            for (const Ref operand : m_graph.operands(ref)) {
                clause.push_back(literalOf(!operand, step));
            }
            m_sat.add(clause);
        } else {
            for (const Ref operand : m_graph.operands(ref)) {
                m_sat.add({-guard, literalOf(operand, step)});
            }
        }
        break;
    case Kind::Previous: requirePrevious(guard, ref, step); break;
    case Kind::Until:
    case Kind::Since:
        m_graph.isTimer(ref) ? requireBounded(guard, ref, step) : requireUnbounded(guard, ref, step);
        break;
    }
}

void Unrolling::requirePrevious(int guard, Ref ref, int step)
{
    if (!ref.negated() && m_graph.number(ref) > step) {
        m_sat.add({-guard});
        return;
    }
    Steps sources = Steps().set(step);
    for (int left = shortened(m_graph.number(ref), m_outline); left > 0; --left) {
        sources = (sources >> 1).set(m_outline.length - 1, sources[m_outline.loopStart]);
    }
    requireAt(guard, m_graph.operands(ref)[0].negatedIf(ref.negated()), sources);
}

void Unrolling::requireUnbounded(int guard, Ref ref, int step)
{
    const Direction direction = m_graph.directionOf(ref);
    const Ref goal = m_graph.operands(ref)[1].negatedIf(ref.negated());
    const int holdHere = literalOf(m_graph.operands(ref)[0].negatedIf(ref.negated()), step);
    const int goalHere = literalOf(goal, step);
    const int over = ref.negated() ? holdHere : goalHere;
    if (ref.negated() || (direction == Direction::Past && step == 0)) {
        m_sat.add({-guard, goalHere});
    } else if (holdHere != m_true) {
        m_sat.add({-guard, goalHere, holdHere});
    }
    if (direction == Direction::Future || step > 0) {
        m_sat.add({-guard, over, literalOf(ref, direction == Direction::Past ? step - 1 : m_outline.after(step, 1))});
    }
    if (step == m_outline.loopStart && direction == Direction::Past) {
        m_sat.add({-guard, over, literalOf(ref, m_outline.length - 1)});
    } else if (step == m_outline.loopStart && !ref.negated()) {
        requireSomewhere(guard, goal, stepsBetween(step, m_outline.length - 1));
    }
}

void Unrolling::requireBounded(int guard, Ref ref, int step)
{
    const Direction direction = m_graph.directionOf(ref);
    const Ref hold = m_graph.operands(ref)[0];
    const Ref goal = m_graph.operands(ref)[1];
    if (hold != trueRef) {
        const Ref both = m_graph.all(
            {m_graph.until(direction, hold, goal), m_graph.until(direction, trueRef, goal, m_graph.number(ref))});
        require(guard, both.negatedIf(ref.negated()), step);
        return;
    }
    const int reach = std::min(m_graph.number(ref), m_outline.length);
    const int last = m_outline.length - 1;
    // What the window covers on the first round of the loop and, for the past, once the loop has gone on for long.
    std::vector<Steps> windows;
    if (direction == Direction::Future) {
        const int wrapped = std::min(m_outline.loopStart + step + reach - m_outline.length, last);
        windows = {stepsBetween(step, std::min(step + reach, last)) | stepsBetween(m_outline.loopStart, wrapped)};
    } else {
        windows = {stepsBetween(std::max(step - reach, 0), step)};
        if (step >= m_outline.loopStart && step - reach < m_outline.loopStart) {
            const int wrapped = std::max(step - reach + m_outline.period(), m_outline.loopStart);
            windows.push_back(stepsBetween(m_outline.loopStart, step) | stepsBetween(wrapped, last));
        }
    }
    for (const Steps& window : windows) {
        ref.negated() ? requireAt(guard, !goal, window) : requireSomewhere(guard, goal, window);
    }
}

void Unrolling::requireAt(int guard, Ref ref, Steps steps)
{
    for (int step = 0; step < m_outline.length; ++step) {
        if (steps[step]) {
            m_sat.add({-guard, literalOf(ref, step)});
        }
    }
}

void Unrolling::requireSomewhere(int guard, Ref ref, Steps steps)
{
    std::vector clause{-guard};
    for (int step = 0; step < m_outline.length; ++step) {
        if (steps[step]) {
            clause.push_back(literalOf(ref, step));
        }
    }
    m_sat.add(clause);
}

} // namespace core::reasoning
