#include "core/discovery/synthesis/automaton.h"

#include "core/base/stablesort.h"

#include <ranges>

namespace core::synthesis {
namespace {

using Kind = Circuit::Kind;
using logic::Op;

/// The name of a replacement, beside those that are named by a Time.
constexpr quint8 newMemoriesAsOld = 3;

} // namespace

Automaton::Automaton(const Problem& problem, const reasoning::Deadline& deadline)
    : m_problem(problem)
    , m_signalVariables(size_t(problem.alphabet.size()))
    , m_duties(size_t(problem.circuit.size()))
    , m_bdds(assignVariables(), deadline)
    , m_truths(m_duties.size())
    , m_habit(m_signalVariables.size())
{
}

std::vector<Kinds> Automaton::assignVariables()
{
    std::vector<Kinds> kinds;
    for (const Ref node : orderOf(m_problem.circuit, m_problem.goal)) {
        const auto add = [&](Kinds kind) {
            m_variables.push_back({node, kind});
            kinds.push_back(kind);
            return int(kinds.size()) - 1;
        };
        const Kind kind = m_problem.circuit.kind(node);
        if (kind == Kind::Signal) {
            const int index = node.node() - 1;
            m_signalVariables[index] = add(m_problem.alphabet.isOn(index, Side::Inputs) ? inputKind : outputKind);
        }
        m_duties[node.node()] = add(dutyKind);
        if (kind == Kind::Previous || kind == Kind::Since) {
            add(memoryKind);
            add(newMemoryKind);
            m_pastNodes.push_back(node);
        }
    }
    return kinds;
}

Bdd Automaton::conjunction(std::vector<Bdd> conjuncts)
{
    // From the bottom of the order, each conjunct adds to the top of what is there.
    sortStably(conjuncts, [this](Bdd each) { return -m_bdds.top(each); });
    Bdd all = Bdd::True;
    for (const Bdd conjunct : conjuncts) {
        all = m_bdds.both(all, conjunct);
    }
    return all;
}

Bdd Automaton::truthOf(Ref ref, Time time)
{
    std::optional<Bdd>& truth = m_truths[ref.node()].at(size_t(time));
    if (!truth) {
        truth = unfold(Ref(ref.node()), time);
    }
    return ref.negated() ? !*truth : *truth;
}

Bdd Automaton::unfold(Ref node, Time time)
{
    const Circuit& circuit = m_problem.circuit;
    const Kind kind = circuit.kind(node);
    const auto operands = circuit.operands(node);
    if (kind == Kind::True || kind == Kind::And) {
        std::vector<Bdd> conjuncts;
        std::ranges::transform(operands, std::back_inserter(conjuncts), [&](Ref each) { return truthOf(each, time); });
        return conjunction(std::move(conjuncts));
    }
    const int duty = m_duties[node.node()];
    if (time == Time::Coming || (time == Time::Midway && circuit.isAboutTheEnd(node))) {
        return m_bdds.variable(duty);
    }
    const auto nowOr = [&](Bdd otherStep) {
        const Bdd waiting = m_bdds.both(truthOf(operands[0], time), otherStep);
        return m_bdds.either(truthOf(operands[1], time), waiting);
    };
    switch (kind) {
    case Kind::Next: return time == Time::Last ? Bdd::False : truthOf(operands[0], Time::Coming);
    case Kind::Until: return time == Time::Last ? truthOf(operands[1], time) : nowOr(m_bdds.variable(duty));
    case Kind::Previous: return m_bdds.variable(duty + 1);
    case Kind::Since: return nowOr(m_bdds.variable(duty + 1));
    default: return signal(node.node() - 1);
    }
}

Bdd Automaton::start(Ref goal)
{
    std::vector<Bdd> conjuncts{truthOf(goal, Time::Coming)};
    for (const Ref node : m_pastNodes) {
        conjuncts.push_back(!m_bdds.variable(m_duties[node.node()] + 1));
    }
    return conjunction(std::move(conjuncts));
}

Bdd Automaton::unfolded(Bdd state, Time time)
{
    const Bdd function = m_bdds.composed(state, quint8(time), [&](int index) {
        const Variable& variable = m_variables[size_t(index)];
        return variable.kind == dutyKind ? truthOf(variable.node, time) : m_bdds.variable(index);
    });
    return m_bdds.both(function, possible(Side::Outputs));
}

Bdd Automaton::accepted(Bdd state)
{
    return m_bdds.some(unfolded(state, Time::Last), memoryKind);
}

Bdd Automaton::moves(Bdd state)
{
    const Bdd function = unfolded(state, Time::Midway);
    if (m_pastNodes.empty()) {
        return function;
    }
    if (!m_remembering) {
        std::vector<Bdd> updates;
        for (const Ref node : m_pastNodes) {
            const Ref kept = m_problem.circuit.kind(node) == Kind::Since ? node : m_problem.circuit.operands(node)[0];
            const Bdd truth = truthOf(kept, Time::Midway);
            updates.push_back(m_bdds.same(m_bdds.variable(m_duties[node.node()] + 2), truth));
        }
        m_remembering = conjunction(std::move(updates));
    }
    return m_bdds.composed(m_bdds.meet(function, *m_remembering, memoryKind), newMemoriesAsOld, [this](int index) {
        return m_bdds.variable(index - int(m_variables[size_t(index)].kind == newMemoryKind));
    });
}

Automaton::Move Automaton::extreme(Bdd moves, Bdd among, Kinds kinds, Wish wish)
{
    const Bdd wished = wish == Wish::Hard ? moves : !moves;
    for (;;) {
        m_habit = oneOf(among, m_habit);
        const Bdd values = valuesOf(m_habit, kinds);
        const Bdd state = m_bdds.meet(wished, values, kinds);
        if (among != values) {
            among = m_bdds.both(among, noEasier(wished, state));
        }
        among = among == values ? Bdd::False : m_bdds.both(among, !noHarder(wished, state));
        if (among == Bdd::False) {
            return {values, wish == Wish::Hard ? state : !state};
        }
    }
}

Bdd Automaton::lettersOf(const logic::Formula& condition)
{
    if (condition.op() == Op::Name || logic::isComparison(condition.op())) {
        return signal(*m_problem.alphabet.find(condition, Side::Both));
    }
    std::vector<Bdd> operands;
    for (const logic::Formula& operand : condition.operands()) {
        operands.push_back(condition.op() == Op::Or ? !lettersOf(operand) : lettersOf(operand));
    }
    switch (condition.op()) {
    case Op::Implies: return m_bdds.either(!operands[0], operands[1]);
    case Op::Iff: return m_bdds.same(operands[0], operands[1]);
    case Op::True:
    case Op::And: return conjunction(std::move(operands));
    default: return !conjunction(std::move(operands));
    }
}

Bdd Automaton::possible(Side side)
{
    std::optional<Bdd>& letters = m_possible.at(size_t(side));
    if (!letters) {
        letters = lettersOf(m_problem.alphabet.possible(side));
    }
    return *letters;
}

Bdd Automaton::valuesOf(const Letter& letter, Kinds kinds)
{
    Bdd values = Bdd::True;
    for (int index = int(m_variables.size()) - 1; index >= 0; --index) {
        if ((m_variables[size_t(index)].kind & kinds) != 0) {
            values = letter[size_t(signalAt(index))] ? m_bdds.node(index, Bdd::False, values)
                                                     : m_bdds.node(index, values, Bdd::False);
        }
    }
    return values;
}

Letter Automaton::oneOf(Bdd letters, Letter letter) const
{
    Q_ASSERT(letters != Bdd::False);
    while (letters != Bdd::True) {
        const int index = m_bdds.top(letters);
        auto value = letter[size_t(signalAt(index))];
        if (m_bdds.branch(letters, index, value) == Bdd::False) {
            value.flip();
        }
        letters = m_bdds.branch(letters, index, value);
    }
    return letter;
}

} // namespace core::synthesis
