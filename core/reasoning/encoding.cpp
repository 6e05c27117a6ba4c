#include "core/reasoning/encoding.h"

namespace core::reasoning {

using Kind = Graph::Kind;

Encoding::Encoding(const Graph& graph, Theory& theory, Ref root, const Deadline& deadline)
    : m_graph(graph)
    , m_theory(theory)
    , m_deadline(deadline)
    , m_sat(deadline)
    , m_true(newVariable(false))
    , m_atoms(graph.atomCount())
    , m_literals(size_t(graph.size()) * 2)
    , m_slotOf(m_literals.size(), -1)
{
    m_sat.add({m_true});
    for (const Form& form : theory.forms()) {
        int tighter = -m_true;
        for (const Threshold& threshold : form.thresholds) {
            m_sat.add({-tighter, holds(threshold.atom)});
            tighter = holds(threshold.atom);
        }
    }
    for (const std::vector<Ref>& conflict : theory.conflicts()) {
        forbid(conflict);
    }
    start(root);
    // What is left undefined does no harm: after the deadline, solve() gives no answer.
    for (size_t count = 1; !m_undefined.empty() && (count % 64 != 0 || !deadline.expired()); ++count) {
        const Ref ref = m_undefined.back();
        m_undefined.pop_back();
        define(ref);
    }
    for (const Ref conjunct : graph.conjunctsOf(root)) {
        if (const int violated = m_literals[(!conjunct).index()]; violated != 0 && graph.invariantOf(conjunct)) {
            m_sat.add({-violated});
        }
    }
}

void Encoding::start(Ref root)
{
    for (const Ref conjunct : m_graph.conjunctsOf(root)) {
        if (const auto invariant = m_graph.invariantOf(conjunct)) {
            // It is due in every state, so it need not be part of any.
            require(m_true, {holds(*invariant)});
        } else {
            m_initial.push_back({slotOf(conjunct), 0, 0});
        }
    }
}

int Encoding::newVariable(bool temporal)
{
    const int variable = m_sat.newVariable();
    m_variables.resize(variable + 1);
    m_variables[variable].temporal = temporal;
    return variable;
}

int Encoding::newFlag(std::optional<Duty> duty)
{
    const int variable = newVariable(true);
    m_variables[variable].flag = int(m_flags.size());
    m_flags.push_back({variable, duty});
    return m_variables[variable].flag;
}

int Encoding::newSlot(int literal)
{
    const int slot = int(m_slots.size());
    m_slots.push_back({literal, newFlag(Duty{slot, 0, 0})});
    return slot;
}

/// A literal that implies the formula.
int Encoding::holds(Ref ref)
{
    const int sign = ref.negated() ? -1 : 1;
    if (m_graph.kind(ref) == Kind::True) {
        return sign * m_true;
    }
    if (m_graph.kind(ref) == Kind::Atom) {
        int& atom = m_atoms[m_graph.number(ref)];
        if (atom == 0) {
            atom = newVariable(false);
        }
        return sign * atom;
    }
    int& literal = m_literals[ref.index()];
    if (literal == 0) {
        literal = newVariable(m_graph.isTemporal(ref));
        m_undefined.push_back(ref);
        if (const int opposite = m_literals[(!ref).index()]) {
            m_sat.add({-literal, -opposite});
        }
    }
    return literal;
}

int Encoding::slotOf(Ref ref)
{
    int& slot = m_slotOf[ref.index()];
    if (slot < 0) {
        slot = newSlot(holds(ref));
        if (const int opposite = m_slotOf[(!ref).index()]; opposite >= 0) {
            m_sat.add({-schedule(slot, 0, 0), -schedule(opposite, 0, 0)});
        }
    }
    return slot;
}

/// A literal that makes the slot due at these steps, of which 0 is the next.
int Encoding::schedule(int slot, int first, int last)
{
    return literalOf(last == 0 ? m_slots[slot].next : newFlag(Duty{slot, first, last}));
}

void Encoding::require(int variable, std::span<const int> clause)
{
    std::vector<int>& needs = m_variables[variable].needs;
    const size_t begin = needs.size();
    needs.reserve(8);
    needs.insert(needs.end(), clause.begin(), clause.end());
    needs.push_back(-variable);
    m_sat.add(std::span(needs).subspan(begin));
    needs.back() = 0;
}

void Encoding::define(Ref ref)
{
    switch (m_graph.kind(ref)) {
    case Kind::And: defineAnd(ref); break;
    case Kind::Next:
        for (const Ref part : m_graph.conjunctsOf(m_graph.operands(ref)[0].negatedIf(ref.negated()))) {
            const int tick = m_graph.number(ref) - 1;
            require(holds(ref), {schedule(slotOf(part), tick, tick)});
        }
        break;
    case Kind::Previous: definePrevious(ref); break;
    case Kind::Until: ref.negated() ? defineRelease(ref) : defineUntil(ref); break;
    case Kind::Since: ref.negated() ? defineTriggered(ref) : defineSince(ref); break;
    case Kind::True:
    case Kind::Atom: break;
    }
}

void Encoding::defineAnd(Ref ref)
{
    std::vector<int> alternatives;
    for (const Ref operand : m_graph.operands(ref)) {
        if (ref.negated()) {
            alternatives.push_back(holds(!operand));
        } else {
            require(holds(ref), {holds(operand)});
        }
    }
    if (ref.negated()) {
        require(holds(ref), alternatives);
    }
}

void Encoding::defineUntil(Ref ref)
{
    const int hold = holds(m_graph.operands(ref)[0]);
    const int goal = holds(m_graph.operands(ref)[1]);
    const int slot = slotOf(ref);
    const int putOff = newFlag();
    require(holds(ref), {goal, literalOf(putOff)});
    require(literalOf(putOff), {hold});
    require(literalOf(putOff), {schedule(slot, 0, 0)});
    if (m_graph.isTimer(ref)) {
        // The goal is due from the deadline on, so of several instances the earliest counts.
        const int deadline = newSlot(goal);
        m_slots[deadline].keep = putOff;
        m_flags[putOff].duty = Duty{deadline, m_graph.number(ref) - 1, unlimited};
    } else {
        m_slots[slot].promise = putOff;
        m_flags[putOff].isPromise = true;
    }
}

void Encoding::defineRelease(Ref ref)
{
    const int end = holds(!m_graph.operands(ref)[0]);
    const int kept = holds(!m_graph.operands(ref)[1]);
    require(holds(ref), {kept});
    if (!m_graph.isTimer(ref)) {
        require(holds(ref), {end, schedule(slotOf(ref), 0, 0)});
        return;
    }
    const int running = newVariable(true);
    const int slot = newSlot(running);
    m_slots[slot].keep = newFlag();
    require(running, {kept});
    require(running, {end, literalOf(m_slots[slot].keep)});
    require(holds(ref), {end, schedule(slot, 0, m_graph.number(ref) - 1)});
}

void Encoding::definePrevious(Ref ref)
{
    const int tick = m_graph.number(ref) - 1;
    const int barred = newVariable(false);
    const int slot = newSlot(barred);
    require(holds(ref), {-barred});
    require(m_true, {holds(m_graph.operands(ref)[0].negatedIf(ref.negated())), schedule(slot, tick, tick)});
    if (!ref.negated()) {
        m_initial.push_back({slot, 0, tick});
    }
}

void Encoding::defineSince(Ref ref)
{
    const int hold = holds(m_graph.operands(ref)[0]);
    const int goal = holds(m_graph.operands(ref)[1]);
    const int barred = newVariable(false);
    const int slot = newSlot(barred);
    require(holds(ref), {goal, hold});
    require(holds(ref), {goal, -barred});
    if (!m_graph.isTimer(ref)) {
        require(m_true, {holds(ref), schedule(slot, 0, 0)});
        m_initial.push_back({slot, 0, 0});
        return;
    }
    // The goal lifts the bar for as long as the bound says, unless the hold fails before.
    m_slots[slot].keep = newFlag();
    require(m_true, {goal, literalOf(m_slots[slot].keep)});
    require(m_true, {schedule(slot, m_graph.number(ref), unlimited)});
    require(m_true, {goal, hold, schedule(slot, 0, unlimited)});
    m_initial.push_back({slot, 0, unlimited});
}

void Encoding::defineTriggered(Ref ref)
{
    const int end = holds(!m_graph.operands(ref)[0]);
    const int kept = holds(!m_graph.operands(ref)[1]);
    const int barred = newVariable(false);
    const int slot = newSlot(barred);
    require(holds(ref), {kept});
    require(holds(ref), {end, -barred});
    if (!m_graph.isTimer(ref)) {
        require(m_true, {holds(ref), schedule(slot, 0, 0)});
        return;
    }
    // Each lapse bars it for as long as the bound says, unless the end comes before.
    m_slots[slot].keep = newFlag();
    require(m_true, {-barred, end, literalOf(m_slots[slot].keep)});
    require(m_true, {kept, schedule(slot, 0, m_graph.number(ref) - 1)});
}

std::vector<int> Encoding::literalsOf(std::span<const int> due) const
{
    std::vector<int> literals;
    literals.reserve(due.size() + 1);
    for (const int slot : due) {
        literals.push_back(m_slots[slot].literal);
    }
    return literals;
}

Answer Encoding::solve(std::span<const int> assumptions, std::span<const int> constraint)
{
    while (true) {
        const Answer answer = m_sat.solve(assumptions, constraint);
        if (answer != Answer::Yes || m_theory.isOrderEnough()) {
            return answer;
        }
        const Consistency consistency = m_theory.check(letter(), m_deadline);
        if (consistency.answer != Answer::No) {
            return consistency.answer;
        }
        forbid(consistency.conflict);
    }
}

void Encoding::forbid(const std::vector<Ref>& conflict)
{
    std::vector<int> lemma(conflict.size());
    std::ranges::transform(conflict, lemma.begin(), [&](Ref literal) { return holds(!literal); });
    m_sat.add(lemma);
}

Letter Encoding::letter() const
{
    Letter values(m_atoms.size());
    for (size_t atom = 0; atom < m_atoms.size(); ++atom) {
        values[atom] = m_atoms[atom] != 0 && m_sat.isTrue(m_atoms[atom]);
    }
    return values;
}

Encoding::Move Encoding::move(std::span<const int> due) const
{
    Move result{letter(), {}};
    std::vector<bool> needed(m_variables.size());
    const auto isFree = [&](int literal) { return literal < 0 || needed[literal] || !m_variables[literal].temporal; };
    std::vector<int> open{m_true};
    const auto need = [&](int literal) {
        if (!isFree(literal)) {
            needed[literal] = true;
            open.push_back(literal);
        }
    };
    std::ranges::for_each(literalsOf(due), need);
    while (!open.empty()) {
        const Variable& variable = m_variables[open.back()];
        open.pop_back();
        if (variable.flag >= 0) {
            result.flags.push_back(variable.flag);
        }
        int chosen = 0;
        for (const int literal : variable.needs) {
            if (literal == 0) {
                need(std::exchange(chosen, 0));
            } else if ((chosen == 0 || (!isFree(chosen) && isFree(literal))) && m_sat.isTrue(literal)) {
                chosen = literal;
            }
        }
    }
    std::ranges::sort(result.flags);
    return result;
}

} // namespace core::reasoning
