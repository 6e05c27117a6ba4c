#include "core/discovery/traces/table.h"

namespace core::traces {

using enum Connective;

Table::Table(const Tape& tape, const std::vector<int>& atoms)
    : m_tape(tape)
    , m_atoms(atoms)
{
    // Of equal formulas the first is kept, so those that read best come first.
    const Sample& sample = tape.sample();
    const Operators& allowed = sample.operators;
    const bool ends
        = std::ranges::any_of(tape.chosen(), [&](int each) { return !sample.examples[size_t(each)].loopStart; });
    for (const auto& [connective, wanted] : {std::pair(Always, allowed.always),
                                             {Eventually, allowed.eventually},
                                             {Not, true},
                                             {Next, allowed.next},
                                             {StrongNext, allowed.next && ends},
                                             {Implies, true},
                                             {And, true},
                                             {Or, true},
                                             {Until, allowed.until},
                                             {WeakUntil, allowed.weakUntil}}) {
        if (wanted) {
            (isBinary(connective) ? m_binary : m_unary).push_back(connective);
        }
    }
}

std::optional<Tree> Table::fill(const Limits& limits, const reasoning::Deadline& deadline)
{
    // NOLINTNEXTLINE(*-avoid-c-arrays)
    m_values = std::make_unique_for_overwrite<Word[]>((limits.attempts + m_atoms.size() + 1) * m_tape.words());
    m_attemptsLeft = limits.attempts;
    m_deadline = &deadline;
    while (m_completeSize < limits.size && addSize(m_completeSize + 1)) {
        ++m_completeSize;
    }
    return m_separated ? std::optional(treeAt(count() - 1)) : std::nullopt;
}

size_t Table::countUpTo(int size) const
{
    return size_t(std::ranges::upper_bound(m_entries, size, {}, [](const Entry& entry) { return int(entry.size); })
                  - m_entries.begin());
}

Tree Table::treeAt(size_t index) const
{
    const Entry& entry = m_entries[index];
    if (entry.size == 1) {
        return {entry.connective, int(entry.left)};
    }
    return isBinary(entry.connective) ? Tree::of(entry.connective, treeAt(entry.left), treeAt(entry.right))
                                      : Tree::of(entry.connective, treeAt(entry.left));
}

bool Table::keep(const Entry& entry)
{
    const Word* values = nextValues();
    if (m_seen.insert(m_tape.hashOf(values))) {
        m_entries.push_back(entry);
        m_separated = m_tape.separates(values);
    }
    return !m_separated;
}

bool Table::attempt(const Entry& entry)
{
    constexpr size_t betweenLooksAtTheClock = 256;
    if (m_attemptsLeft == 0 || (m_attemptsLeft % betweenLooksAtTheClock == 0 && m_deadline->expired())) {
        return false;
    }
    --m_attemptsLeft;
    m_tape.apply(entry.connective, valuesAt(entry.left), valuesAt(entry.right), nextValues());
    return keep(entry);
}

bool Table::addSize(int size)
{
    if (size == 1) {
        const auto add = [this](const Tree& leaf) {
            m_tape.apply(leaf, nullptr, nullptr, nextValues());
            return keep({quint32(leaf.number), 0, leaf.connective});
        };
        return std::ranges::all_of(m_atoms, [&](int atom) { return add({Atom, atom}); }) && add({True});
    }
    const size_t from = countUpTo(size - 2);
    const size_t to = count();
    for (const Connective connective : m_unary) {
        for (size_t operand = from; operand < to; ++operand) {
            if (!attempt({quint32(operand), 0, connective, quint8(size)})) {
                return false;
            }
        }
    }
    for (const Connective connective : m_binary) {
        for (int leftSize = 1; leftSize < size - 1; ++leftSize) {
            if (!addPairs(connective, leftSize, size)) {
                return false;
            }
        }
    }
    return true;
}

bool Table::addPairs(Connective connective, int leftSize, int size)
{
    const bool commutes = connective == And || connective == Or;
    const int rightSize = size - 1 - leftSize;
    const size_t rightFrom = countUpTo(rightSize - 1);
    const size_t rightTo = countUpTo(rightSize);
    for (size_t left = countUpTo(leftSize - 1), leftTo = countUpTo(leftSize); left < leftTo; ++left) {
        for (size_t right = commutes ? std::max(rightFrom, left + 1) : rightFrom; right < rightTo; ++right) {
            if (!attempt({quint32(left), quint32(right), connective, quint8(size)})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace core::traces
