#pragma once

#include "core/discovery/traces/sample.h"
#include "core/discovery/traces/tree.h"

#include <span>

namespace core::traces {

using Word = quint64;
/// A formula's truth at every step of a tape.
using Values = std::vector<Word>;

/// The number of set bits, without the call that the compiler makes for processors that lack the instruction.
constexpr int bitsIn(Word word)
{
    word -= (word >> 1) & 0x5555555555555555;
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
    return int((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

/// Traces of any length laid end to end, a bit a step, each with its last step lowest. What holds later then travels
/// like the carry of an addition, so that any operator takes a few instructions for 64 steps.
class Tape {
public:
    /// `chosen` are indexes of examples. The sample must outlive the tape.
    Tape(const Sample& sample, std::vector<int> chosen);

    const Sample& sample() const { return m_sample; }
    /// The good ones first.
    const std::vector<int>& chosen() const { return m_chosen; }
    int goodCount() const { return m_goodCount; }
    size_t words() const { return m_steps.size(); }

    /// `right` is read only by a binary connective, and `out` overlaps neither operand.
    void apply(Connective connective, const Word* left, const Word* right, Word* out) const;
    /// The tree's own connective, over the values of its operands.
    void apply(const Tree& node, const Word* left, const Word* right, Word* out) const;
    Values valuesOf(const Tree& tree) const;

    bool separates(const Word* values) const
    {
        for (size_t index = 0; index < words(); ++index) {
            if ((values[index] & m_first[index]) != m_goodFirst[index]) {
                return false;
            }
        }
        return true;
    }
    /// On the trace at this place of chosen().
    bool holds(const Word* values, size_t place) const { return bitAt(values, m_firstBits[place]); }
    /// The mean of the shares of good and of bad traces that it gets wrong.
    double error(const Word* values) const;
    /// Indexes of examples.
    std::vector<int> wrongOn(const Tree& tree) const;

    /// Never 0.
    Word hashOf(const Word* values) const { return hashOf(values, m_steps); }
    /// Of its verdicts alone.
    Word verdictHashOf(const Word* values) const { return hashOf(values, m_first); }

private:
    /// Copies the values at the starts of some loops to their last steps.
    struct Wrap {
        size_t from = 0;
        size_t to = 0;
        int rotation = 0;
        Word mask = 0;
    };

    static bool bitAt(const Word* values, size_t bit) { return (values[bit / 64] >> (bit % 64) & 1) != 0; }
    static Word hashOf(const Word* values, const Values& mask);
    void addWrap(size_t loopBit, size_t lastBit);
    template <typename Hold, typename Goal>
    void until(Hold hold, Goal goal, Word* out) const;
    void next(const Word* operand, Word* out) const;
    void later(int steps, const Word* operand, Word* out) const;

    const Sample& m_sample;
    std::vector<int> m_chosen;
    int m_goodCount = 0;
    std::vector<size_t> m_firstBits;
    std::vector<Values> m_atoms;
    Values m_steps; ///< All bits that are in use.
    Values m_first;
    Values m_goodFirst;
    Values m_inner; ///< All but last steps.
    Values m_ends; ///< The last steps of traces that end.
    std::vector<Wrap> m_wraps;
};

/// Hashes that have been seen.
class HashSet {
public:
    /// False if it was there. `hash` is never 0.
    bool insert(Word hash);

private:
    std::vector<Word> m_slots = std::vector<Word>(256);
    size_t m_count = 0;
};

} // namespace core::traces
