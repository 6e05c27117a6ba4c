#pragma once

#include "core/logic/formula.h"

#include <optional>

namespace core::reasoning {

inline bool isProposition(const logic::Formula& formula)
{
    return formula.op() == logic::Op::Name || logic::isComparison(formula.op());
}

/// Numbers distinct propositions from 0.
class Propositions {
public:
    std::optional<int> find(const logic::Formula& proposition) const;
    /// Gives it the next number, even if it has one already; find() then gives the first.
    void append(const logic::Formula& proposition);
    /// Appends those of the formula's propositions that are new.
    void collect(const logic::Formula& formula);

    const std::vector<logic::Formula>& list() const { return m_list; }

private:
    std::vector<logic::Formula> m_list;
    std::vector<size_t> m_hashes;
};

/// The formula with `replacement(proposition)` in place of each of its propositions.
logic::Formula withPropositions(const logic::Formula& formula,
                                const std::function<logic::Formula(const logic::Formula&)>& replacement);

} // namespace core::reasoning
