#include "core/discovery/traces/tape.h"

#include <algorithm>
#include <bit>

namespace core::traces {
namespace {

void setBit(Word* values, size_t bit)
{
    values[bit / 64] |= Word(1) << (bit % 64);
}

} // namespace

Tape::Tape(const Sample& sample, std::vector<int> chosen)
    : m_sample(sample)
    , m_chosen(std::move(chosen))
{
    const auto isGood = [&](int index) { return sample.examples[size_t(index)].good; };
    m_goodCount = int(std::partition(m_chosen.begin(), m_chosen.end(), isGood) - m_chosen.begin());
    size_t bits = 0;
    for (const int index : m_chosen) {
        bits += sample.examples[size_t(index)].steps.size();
    }
    m_steps = m_first = m_goodFirst = m_inner = m_ends = Values((bits + 63) / 64);
    m_atoms.assign(sample.propositions.size(), m_steps);

    size_t last = 0;
    for (const int index : m_chosen) {
        const Example& example = sample.examples[size_t(index)];
        const size_t first = m_firstBits.emplace_back(last + example.steps.size() - 1);
        for (size_t bit = last; bit <= first; ++bit) {
            const std::string& cells = sample.letters()[example.steps[first - bit]];
            for (size_t atom = 0; atom < cells.size(); ++atom) {
                m_atoms[atom][bit / 64] |= Word(cells[atom] == '1') << (bit % 64);
            }
            setBit(m_steps.data(), bit);
            m_inner[bit / 64] |= Word(bit > last) << (bit % 64);
        }
        setBit(m_first.data(), first);
        m_goodFirst[first / 64] |= Word(example.good) << (first % 64);
        example.loopStart ? addWrap(first - size_t(*example.loopStart), last) : setBit(m_ends.data(), last);
        last = first + 1;
    }
}

void Tape::addWrap(size_t loopBit, size_t lastBit)
{
    const Wrap wrap{loopBit / 64, lastBit / 64, int((loopBit - lastBit) % 64), Word(1) << (lastBit % 64)};
    for (auto other = m_wraps.rbegin(); other != m_wraps.rend() && other->to == wrap.to; ++other) {
        if (other->from == wrap.from && other->rotation == wrap.rotation) {
            other->mask |= wrap.mask;
            return;
        }
    }
    m_wraps.push_back(wrap);
}

template <typename Hold, typename Goal>
void Tape::until(Hold hold, Goal goal, Word* out) const
{
    // A goal generates a carry, and a step that holds passes it on.
    const auto spread = [&](auto source) {
        Word carry = 0;
        for (size_t index = 0, count = words(); index < count; ++index) {
            const Word reached = source(index);
            const Word passing = hold(index) & m_inner[index];
            const Word either = reached | passing;
            const Word carries = (either + reached + carry) ^ either ^ reached;
            out[index] = reached | (passing & carries);
            carry = out[index] >> 63;
        }
    };
    spread(goal);
    if (!m_wraps.empty()) {
        // What holds where a loop starts is now known, and follows its last step.
        for (const Wrap& wrap : m_wraps) {
            out[wrap.to] |= std::rotr(out[wrap.from], wrap.rotation) & wrap.mask & hold(wrap.to);
        }
        spread([out](size_t index) { return out[index]; });
    }
}

void Tape::next(const Word* operand, Word* out) const
{
    Word carry = 0;
    for (size_t index = 0, count = words(); index < count; ++index) {
        out[index] = (operand[index] << 1 | carry) & m_inner[index];
        carry = operand[index] >> 63;
    }
    for (const Wrap& wrap : m_wraps) {
        out[wrap.to] |= std::rotr(operand[wrap.from], wrap.rotation) & wrap.mask;
    }
}

void Tape::later(int steps, const Word* operand, Word* out) const
{
    std::fill_n(out, words(), 0);
    for (size_t place = 0; place < m_chosen.size(); ++place) {
        const Example& example = m_sample.examples[size_t(m_chosen[place])];
        for (size_t step = 0; step < example.steps.size(); ++step) {
            const auto then = example.indexAt(qint64(step) + steps);
            if (then && bitAt(operand, m_firstBits[place] - *then)) {
                setBit(out, m_firstBits[place] - step);
            }
        }
    }
}

void Tape::apply(Connective connective, const Word* left, const Word* right, Word* out) const
{
    const auto each = [out, count = words()](auto valueAt) {
        for (size_t index = 0; index < count; ++index) {
            out[index] = valueAt(index);
        }
    };
    const Word* steps = m_steps.data();
    const auto all = [steps](size_t index) { return steps[index]; };
    const auto ofLeft = [left](size_t index) { return left[index]; };
    const auto notLeft = [=](size_t index) { return left[index] ^ steps[index]; };
    const auto negate = [&] { each([=](size_t index) { return out[index] ^ steps[index]; }); };
    switch (connective) {
    case Connective::True: each(all); break;
    case Connective::Not: each(notLeft); break;
    case Connective::Eventually: until(all, ofLeft, out); break;
    case Connective::Always:
        until(all, notLeft, out);
        negate();
        break;
    case Connective::StrongNext: next(left, out); break;
    case Connective::Next:
        next(left, out);
        each([&](size_t index) { return out[index] | m_ends[index]; });
        break;
    case Connective::And: each([=](size_t index) { return left[index] & right[index]; }); break;
    case Connective::Or: each([=](size_t index) { return left[index] | right[index]; }); break;
    case Connective::Implies: each([=](size_t index) { return notLeft(index) | right[index]; }); break;
    case Connective::Until: until(ofLeft, [right](size_t index) { return right[index]; }, out); break;
    case Connective::WeakUntil:
        until([=](size_t index) { return right[index] ^ steps[index]; },
              [=](size_t index) { return notLeft(index) & ~right[index]; }, out);
        negate();
        break;
    case Connective::Atom:
    case Connective::Later: Q_UNREACHABLE();
    }
}

void Tape::apply(const Tree& node, const Word* left, const Word* right, Word* out) const
{
    if (node.connective == Connective::Atom) {
        std::ranges::copy(m_atoms[size_t(node.number)], out);
    } else if (node.connective == Connective::Later) {
        later(node.number, left, out);
    } else {
        apply(node.connective, left, right, out);
    }
}

Values Tape::valuesOf(const Tree& tree) const
{
    const Values left = tree.operands.empty() ? Values() : valuesOf(tree.operands[0]);
    const Values right = tree.operands.size() < 2 ? Values() : valuesOf(tree.operands[1]);
    Values values(words());
    apply(tree, left.data(), right.data(), values.data());
    return values;
}

double Tape::error(const Word* values) const
{
    int good = 0;
    int bad = 0;
    for (size_t index = 0; index < words(); ++index) {
        const Word wrong = (values[index] & m_first[index]) ^ m_goodFirst[index];
        // Only where good traces meet bad ones does a word have both.
        good += m_goodFirst[index] == 0 ? 0 : bitsIn(wrong & m_goodFirst[index]);
        bad += m_goodFirst[index] == m_first[index] ? 0 : bitsIn(wrong & ~m_goodFirst[index]);
    }
    return (double(good) / std::max(m_goodCount, 1) + double(bad) / std::max(int(m_chosen.size()) - m_goodCount, 1))
        / 2;
}

std::vector<int> Tape::wrongOn(const Tree& tree) const
{
    const Values values = valuesOf(tree);
    std::vector<int> wrong;
    for (size_t place = 0; place < m_chosen.size(); ++place) {
        if (holds(values.data(), place) != (int(place) < m_goodCount)) {
            wrong.push_back(m_chosen[place]);
        }
    }
    return wrong;
}

Word Tape::hashOf(const Word* values, const Values& mask)
{
    __extension__ using Wide = unsigned __int128;
    // Each word is mixed with a key of its own, so that none waits for the one before.
    Word hash = 0;
    Word key = 0x2545f4914f6cdd1d;
    for (size_t index = 0; index < mask.size(); ++index) {
        key += 0x9e3779b97f4a7c16;
        const Wide product = Wide((values[index] & mask[index]) ^ 0xd6e8feb86659fd93) * key;
        hash += Word(product) ^ Word(product >> 64);
    }
    return hash | 1;
}

bool HashSet::insert(Word hash)
{
    if (2 * m_count > m_slots.size()) {
        m_count = 0;
        for (const Word known : std::exchange(m_slots, std::vector<Word>(4 * m_slots.size()))) {
            if (known != 0) {
                insert(known);
            }
        }
    }
    const size_t mask = m_slots.size() - 1;
    size_t slot = (hash >> 20) & mask;
    for (; m_slots[slot] != 0; slot = (slot + 1) & mask) {
        if (m_slots[slot] == hash) {
            return false;
        }
    }
    m_slots[slot] = hash;
    ++m_count;
    return true;
}

} // namespace core::traces
